import { clamp, meanBy } from 'es-toolkit';
import { z } from 'zod';
import { tokenFields } from '#shared/rules/encounter/ground.ts';
import type { Combatant, Situation, Table } from '#shared/rules/encounter/mode.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { socialLp, socialLpOf } from '../character/body.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import { oneOf, whole } from '../inputs.ts';
import { audienceClass, audienceStats } from './audience.ts';
import { initiative, roundShape } from './rounds.ts';
import {
  allows,
  CONVINCED_AT,
  defence,
  isExtreme,
  type Mood,
  mood,
  moodAt,
  stepped,
  weapon,
} from './social.ts';

export const STANCES = ['For', 'Against', 'Audience'] as const;

export const debateState = z.looseObject({
  ...roundShape,
  /** How far the speakers have moved the audience. */
  favor: z.number().default(0),
  rallied: z.array(z.string()).default([]),
  verdict: z.string().optional(),
  /** By combatant: who started it, its true target, and who has taken it up. */
  rumor: z.object({ by: z.number(), about: z.number(), heard: z.array(z.number()) }).optional(),
});

export const debater = z.looseObject({
  ...tokenFields,
  initiative,
  stance: oneOf('Stance', STANCES).optional(),
  committed: whole('Social LP committed, in %', 0, 100).default(100),
  mood: mood.optional(),
  weapon: weapon.default('Logos'),
  defence: defence.optional(),
  /** The social LP that were left when the debate began. */
  available: z.number().optional(),
  pushed: z.number().default(0),
  shield: z.number().default(0),
  /** Rounds of an old story told without a break. */
  story: z.number().default(0),
  /** In Pure Defense since their last turn. */
  guarded: z.boolean().optional(),
  /** Won this round by a filibuster. */
  freeDefences: z.number().optional(),
  /** Has passed a rumor on this round. */
  gossiped: z.boolean().optional(),
  left: z.enum(['Concedes', 'Expelled']).optional(),
  lean: whole('The lean of a listener', -100, 100).default(0),
  multiple: whole('The crowd multiple', 1, 1000).optional(),
});

export type State = z.infer<typeof debateState>;
export type Own = z.infer<typeof debater>;
export type Member = Combatant<CharacterSheet, Own>;

/** Where each mind stands on the question. As in the book, opposition is positive. */
export class Debate {
  readonly state: State;
  readonly members: Member[];
  readonly table: Table;

  constructor(situation: Situation<State, CharacterSheet, Own>, table: Table) {
    this.state = situation.state;
    this.members = situation.combatants;
    this.table = table;
  }

  stance({ own, side }: Member): (typeof STANCES)[number] {
    if (own.stance) return own.stance;
    const listens = (name: string): boolean => name.toLowerCase() === 'audience';
    if (listens(side)) return 'Audience';
    return side === this.members.find((other) => !listens(other.side))?.side ? 'For' : 'Against';
  }

  /** The way in which a speaker pushes others. */
  sign = (member: Member): number => (this.stance(member) === 'Against' ? 1 : -1);
  listens = (member: Member): boolean => this.stance(member) === 'Audience';
  listeners = (): Member[] => this.members.filter(this.listens);
  speakers = (): Member[] =>
    this.members.filter((member) => !this.listens(member) && !this.isOut(member));

  full(member: Member): Figure {
    return this.listens(member) ? this.#audienceLp() : socialLp(member.sheet, this.table.charts);
  }

  position(member: Member): number {
    const { own, sheet } = member;
    const full = this.full(member).value;
    const start = this.listens(member)
      ? (full * meanBy(this.listeners(), (listener) => listener.own.lean)) / 100
      : (this.sign(member) *
          Math.max(0, own.available ?? full - sheet.social.lost) *
          own.committed) /
        100;
    return clamp(
      Math.trunc(start) + (this.listens(member) ? this.state.favor : own.pushed),
      -full,
      full,
    );
  }

  share = (member: Member): number =>
    (100 * this.position(member)) / Math.max(1, this.full(member).value);

  /** A chosen mood holds for as long as the social LP allow it. */
  mood(member: Member): Mood {
    const { own, sheet } = member;
    const spent = isExtreme(own.mood) && sheet.social.extremeRounds >= sheet.stats.WP;
    return own.mood && !spent && allows(this.share(member), own.mood)
      ? own.mood
      : moodAt(this.share(member));
  }

  isConvinced = (member: Member): boolean =>
    !this.listens(member) && -this.sign(member) * this.share(member) >= CONVINCED_AT;
  isOut = (member: Member): boolean => member.own.left !== undefined || this.isConvinced(member);

  hit(target: Member, sign: number, damage: Figure): void {
    const { own, sheet } = target;
    const absorbed = Math.min(own.shield, damage.value);
    const taken = isExtreme(this.mood(target)) ? 0 : damage.value - absorbed;
    if (!isExtreme(this.mood(target))) own.shield -= absorbed;
    own.story = 0;
    sheet.social.lost = Math.min(this.full(target).value, sheet.social.lost + taken);
    this.#moveTo(target, this.position(target) + sign * taken, `takes ${taken}`, damage);
  }

  step(target: Member, steps: number): void {
    const exact = (stepped(this.share(target), steps) * this.full(target).value) / 100;
    delete target.own.mood;
    this.#moveTo(target, Math.sign(exact) * Math.ceil(Math.abs(exact) - 1e-9), 'is moved');
  }

  /** Any listener stands for them all, until they have given their verdict. */
  audience = (): Member | undefined => (this.state.verdict ? undefined : this.listeners()[0]);

  sway(sign: number, damage: Figure): void {
    const audience = this.audience();
    if (audience && damage.value > 0)
      this.#moveTo(
        audience,
        this.position(audience) + sign * damage.value,
        `takes ${damage.value}`,
        damage,
      );
  }

  #moveTo(target: Member, position: number, what: string, ...figures: Figure[]): void {
    const full = this.full(target).value;
    const change = clamp(position, -full, full) - this.position(target);
    if (this.listens(target)) this.state.favor += change;
    else target.own.pushed += change;
    const who = this.listens(target) ? 'The audience' : target.name;
    this.table.say?.(
      `${who} ${what}, and is ${this.isConvinced(target) ? 'won over' : this.mood(target)}.`,
      ...figures,
    );
  }

  #audienceLp(): Figure {
    const listeners = this.listeners();
    const sheets = listeners.map(({ sheet }) => sheet);
    const { wp, intelligence } = audienceStats.run({
      wp: sheets.map(({ stats }) => stats.WP),
      intelligence: sheets.map(({ stats }) => stats.INT),
    });
    const typical = audienceClass.run({
      classes: sheets.map((sheet) => sheet.class),
      levels: sheets.map(({ level }) => level),
    });
    const one = socialLpOf(
      {
        class: typical.class.value,
        level: typical.level.value,
        scores: { WP: wp.value, INT: intelligence.value },
        multiples: 0,
      },
      this.table.charts,
    );
    const typed = listeners.find(({ own }) => own.multiple)?.own.multiple;
    const multiple = typed ?? (listeners.length > 3 ? 2 : 1);
    return figure(
      'Social LP',
      one.value * multiple,
      'Those of its typical member × the crowd multiple',
      [...one.terms, { label: 'Crowd multiple', value: multiple, ...(!typed && { house: true }) }],
    );
  }
}
