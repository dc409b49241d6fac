import { Refusal } from '#shared/refusal.ts';
import type { Charts } from '#shared/rules/chart.ts';
import type { Belonging } from '#shared/rules/encounter/mode.ts';
import type { Term } from '#shared/rules/figure.ts';
import type { Note, WorldEntry, WorldAtHand } from '#shared/rules/world/world.ts';
import { Actor } from '../play/actor.ts';
import type { Battle } from './battle.ts';
import { Fighter } from './fighter.ts';
import { Sum } from './sum.ts';

/**
 * A fight as one combatant sees it, so that the rules of the deeds work on copies and in the
 * simulator just as they do on entries. Other combatants have the negative of their ids.
 */
export class Arena implements WorldAtHand {
  readonly passed = 0;
  readonly charts: Charts;
  readonly #battle: Battle;
  readonly #self: Fighter;

  constructor(battle: Battle, self: Fighter) {
    this.charts = battle.charts;
    this.#battle = battle;
    this.#self = self;
  }

  get now(): number {
    return this.#battle.now;
  }

  entryOf(fighter: Fighter): WorldEntry {
    return this.get((fighter === this.#self && fighter.member.source?.id) || -fighter.id);
  }

  actorOf(fighter: Fighter): Actor<Arena> {
    return new Actor(this, this.entryOf(fighter));
  }

  find(id: number | null | undefined): WorldEntry | undefined {
    const found = this.#holder(id);
    if (!found || !id) return undefined;
    const kind = 'kind' in found ? found.kind : 'npc';
    return {
      id,
      kind,
      name: found.name,
      details: {},
      placeId: null,
      realmId: null,
      originId: null,
    };
  }

  get(id: number): WorldEntry {
    const entry = this.find(id);
    if (!entry) throw new Refusal('That is no longer in the encounter.');
    return entry;
  }

  /** A fight holds only Sicarius sheets, parsed already. */
  sheet<Data>(id: number): Data {
    return this.#holder(id)?.sheet as Data;
  }

  level(): number | null {
    return this.#battle.situation.level;
  }

  localDay(): number {
    return this.#battle.situation.localDay;
  }

  circumstances(id: number, isSkill: boolean): Term[] {
    const fighter = this.#holder(id);
    if (!(fighter instanceof Fighter)) return [];
    const sum = fighter.hinderInFight(new Sum(true), isSkill);
    const isAction = isSkill && fighter === this.#self;
    return (isAction ? fighter.afterEvading(sum, this.#battle.pulse) : sum).terms;
  }

  tell(note: Note | string): void {
    const { about, text, figure }: Note = typeof note === 'string' ? { text: note } : note;
    this.#battle.say?.(
      about ? `${this.get(about).name}: ${text}` : text,
      ...(figure ? [figure] : []),
    );
  }

  #holder(id: number | null | undefined): Fighter | Belonging | undefined {
    const { member } = this.#self;
    if (id === member.source?.id) return this.#self;
    return id && id < 0
      ? this.#battle.find(-id)
      : member.belongings.find((entry) => entry.id === id);
  }
}
