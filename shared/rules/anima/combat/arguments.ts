// What a speaker can do with a turn.
import { Refusal } from '../../../refusal.ts';
import { type Answers, choicesOf, type Field, numberField, whom } from '../../encounter/fields.ts';
import { combatantIn, type Move } from '../../encounter/mode.ts';
import type { Term } from '../../figure.ts';
import type { Skill } from '../character/sheet.ts';
import type { Debate, Member } from './debate.ts';
import { rollCheck } from './rounds.ts';
import {
  ATTACKS,
  covertDc,
  damagePercent,
  type Defence,
  isExtreme,
  rallyDc,
  socialDamage,
  weapon,
  WEAPONS,
} from './social.ts';

const LONGEST_STORY = 10;
const MODIFIER: Field = {
  key: 'modifier',
  label: 'Modifier',
  type: 'number',
  min: -1000,
  max: 1000,
  initial: 0,
};
const PERCENT = numberField('percent', 'Damage %', 'margin', 0);

const skillOf = ({ sheet }: Member, label: Skill): Term => ({
  label,
  value: sheet.skills[label] ?? 0,
});

const defenceOf = (member: Member): Defence =>
  member.own.defence ??
  (skillOf(member, 'Etiquette').value > skillOf(member, 'Composure').value
    ? 'Etiquette'
    : 'Composure');

export class Speaker {
  readonly #debate: Debate;
  readonly #self: Member;
  readonly #foes: Member[];

  constructor(debate: Debate, self: Member) {
    this.#debate = debate;
    this.#self = self;
    this.#foes = debate.speakers().filter((other) => debate.sign(other) !== debate.sign(self));
  }

  /** With nobody to oppose the speaker, an argument goes straight to the audience. */
  moves(): Move[] {
    const { own, sheet } = this.#self;
    const opposed = this.#foes.length > 0;
    const heard = opposed || this.#debate.audience() !== undefined;
    const target = opposed ? [whom('Against', this.#foes)] : [];
    const arms: Field = {
      key: 'weapon',
      label: 'Weapon',
      type: 'choice',
      choices: choicesOf(weapon.options),
      initial: own.weapon,
    };
    const skill: Field = {
      key: 'skill',
      label: 'Skill',
      type: 'choice',
      choices: choicesOf(ATTACKS),
    };
    const trick = (id: string, label: string, make: Move['make']): Move | false =>
      opposed && { id, label, fields: [...target, MODIFIER], make };
    const moves: (Move | false)[] = [
      heard && {
        id: 'argue',
        label: 'Argue',
        fields: [...target, arms, skill, MODIFIER, PERCENT],
        make: (answers) => this.#argue(answers),
      },
      heard &&
        (sheet.skills.History ?? 0) >= 80 && {
          id: 'story',
          label: 'Old Stories',
          fields: [...target, arms, MODIFIER, PERCENT],
          make: (answers) => this.#tellStory(answers),
        },
      !isExtreme(this.#debate.mood(this.#self)) &&
        trick('style', 'I Make This Look Good', (answers) => this.#impress(answers)),
      trick('bribe', 'Bribery', (answers) => this.#buy(answers, 'Trading', 1)),
      trick('blackmail', 'Blackmail', (answers) => this.#buy(answers, 'Streetwise', 2)),
      this.#rally(),
    ];
    return moves.filter((move) => move !== false);
  }

  #target = (answers: Answers): Member | undefined =>
    this.#foes.length > 0 ? combatantIn(this.#foes, answers.number('target')) : undefined;

  #margin(answers: Answers, [skill, ...extras]: [Term, ...Term[]]): number {
    const { table } = this.#debate;
    const target = this.#target(answers);
    const modifier = { label: 'Modifier', value: answers.number('modifier') };
    const attack = rollCheck(table, this.#self, skill.label, [skill, ...extras, modifier]);
    if (!target) return attack;
    const ethos = target.own.weapon === 'Ethos' ? [{ label: 'Ethos', value: 20 }] : [];
    return (
      attack -
      rollCheck(table, target, defenceOf(target), [skillOf(target, defenceOf(target)), ...ethos])
    );
  }

  /** A weapon that has only one skill brings it along. */
  #argue(answers: Answers): void {
    const used = (this.#self.own.weapon = weapon.parse(answers.text('weapon')));
    const skill = WEAPONS[used].only ?? (answers.text('skill') as Skill);
    const insult =
      used === 'Ad Hominem' && skill === 'Intimidation' ? [{ label: used, value: 10 }] : [];
    this.#self.own.story = 0;
    this.#strike(answers, this.#margin(answers, [skillOf(this.#self, skill), ...insult]));
  }

  #tellStory(answers: Answers): void {
    const { own } = this.#self;
    own.weapon = weapon.parse(answers.text('weapon'));
    if (WEAPONS[own.weapon].only === 'Intimidation')
      throw new Refusal('An old story cannot be a threat.');
    const told = { label: 'Rounds of the story', value: 20 * own.story };
    own.story = own.story < LONGEST_STORY ? own.story + 1 : 0;
    this.#strike(answers, this.#margin(answers, [skillOf(this.#self, 'History'), told]));
  }

  #strike(answers: Answers, margin: number): void {
    const [debate, self, target] = [this.#debate, this.#self, this.#target(answers)];
    const used = self.own.weapon;
    const percent = damagePercent(Math.abs(margin), answers.maybe('percent'));
    if (used === 'Ultimatum') {
      const lands = margin > 0 && percent.value >= 10;
      if (lands) delete target?.own.mood;
      else self.own.left = 'Expelled';
      debate.table.say?.(
        lands
          ? 'The ultimatum breaks any extreme mood.'
          : `The ultimatum fails, and ${self.name} is out.`,
      );
    } else if (margin > 0) {
      const { personal, audience } = socialDamage(used, percent, target && defenceOf(target));
      if (target) debate.hit(target, debate.sign(self), personal);
      debate.sway(debate.sign(self), audience);
    } else if (used === 'Lying') {
      const { personal } = socialDamage(used, percent);
      const footing = debate.sign(self) * debate.position(self);
      debate.table.say?.(`${self.name} is caught in the lie.`);
      debate.hit(self, -debate.sign(self), {
        ...personal,
        value: footing < 0 ? personal.value : Math.min(footing, personal.value),
      });
    } else debate.table.say?.('The point does not land.');
  }

  #impress(answers: Answers): void {
    const target = this.#target(answers) as Member;
    if (isExtreme(this.#debate.mood(target)))
      throw new Refusal(`${target.name} is beyond being impressed.`);
    if (
      this.#margin(answers, [skillOf(this.#self, 'Style'), { label: 'The maneuver', value: -50 }]) >
      0
    )
      this.#debate.step(target, this.#debate.sign(this.#self));
  }

  #buy(answers: Answers, skill: Skill, moods: number): void {
    const [debate, self] = [this.#debate, this.#self];
    if (this.#margin(answers, [skillOf(self, skill)]) <= 0) return;
    debate.step(this.#target(answers) as Member, moods * debate.sign(self));
    const audience = debate.audience();
    if (!audience) return;
    const dc = covertDc(debate.listeners().length);
    const unseen = rollCheck(debate.table, self, 'Stealth', [skillOf(self, 'Stealth')]) >= dc.value;
    debate.table.say?.(unseen ? 'The audience sees nothing.' : 'The audience sees it.', dc);
    if (!unseen) debate.step(audience, -moods * debate.sign(self));
  }

  #rally(): Move | false {
    const [debate, self] = [this.#debate, this.#self];
    const side = debate.speakers().filter((other) => !this.#foes.includes(other));
    const dc = rallyDc(side.length);
    const make = (): void => {
      const margin =
        rollCheck(debate.table, self, 'Leadership', [skillOf(self, 'Leadership')]) - dc.value;
      debate.state.rallied.push(debate.stance(self));
      for (const ally of side) ally.own.shield += Math.max(0, margin);
      debate.table.say?.(
        margin > 0 ? `The side gains a shield of ${margin}.` : 'Nobody rallies.',
        dc,
      );
    };
    const open = side.length > 1 && !debate.state.rallied.includes(debate.stance(self));
    return open && { id: 'rally', label: 'Rally the Troops', fields: [], odds: () => [dc], make };
  }
}
