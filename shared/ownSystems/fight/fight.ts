// A fight by the rules of a user's own system.
import { range, sortBy, sumBy } from 'es-toolkit';
import type { DiceRoll } from '#shared/rules/dice/expression.ts';
import type { Move, Setting, Situation, Standing, Table } from '#shared/rules/encounter/mode.ts';
import { combatantIn } from '#shared/rules/encounter/mode.ts';
import {
  type Condition,
  describeCondition,
  INITIATIVE,
  RoundFight,
  type RoundOwn,
  type RoundState,
} from '#shared/rules/encounter/rounds.ts';
import { signsAmong } from '#shared/rules/encounter/signs.ts';
import { numberField } from '#shared/rules/form/field.ts';
import { isFilled, isVital, type Roll, rollsIn, type Section } from '#shared/rules/statBlock.ts';
import { Roller } from '#shared/rules/world/roller.ts';
import { fold } from '#shared/text/fold.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { weakMemoize } from '#shared/weakMemoize.ts';
import { type Action, actionId, countUse } from '../actions.ts';
import type { Attempt } from '../attempt.ts';
import { deedId } from '../deeds.ts';
import { type FieldOf, isNumeric } from '../definition.ts';
import type { Stage } from '../effects.ts';
import { FilledDice } from '../play.ts';
import type { Layout } from '../rulebook.ts';
import { isUnfilled, type OwnSheet } from '../sheetData.ts';
import { statBlockOf } from '../statBlock.ts';
import { Fighter, type FightRules, type Member } from './fighter.ts';
import { movesOf } from './moves.ts';

export type OwnSituation = Situation<RoundState, OwnSheet, RoundOwn>;

/** Shows the same faces again for each target, so that one throw of damage serves them all. */
class SharedDice extends Roller {
  readonly #dice: Roller;
  readonly #faces: Map<string, number>;
  readonly #place: number;
  #asked = 0;

  constructor(dice: Roller, faces: Map<string, number>, place: number) {
    super();
    [this.#dice, this.#faces, this.#place] = [dice, faces, place];
  }

  roll(label: string, sides: number, count = 1, fate?: true): number {
    const key = `${this.#place} ${this.#asked++} ${sides}`;
    const face = this.#faces.get(key) ?? this.#dice.roll(label, sides, count, fate);
    this.#faces.set(key, face);
    return face;
  }
}

/** Those that a roll takes from come first, since a combatant's row has room for three. */
const poolsInPlay = weakMemoize(({ fields, rolls }: Layout): FieldOf<'pool'>[] => {
  const used = rolls
    .flatMap(({ costs, outcomes }) => [...costs, ...outcomes.flatMap(({ effects }) => effects)])
    .flatMap((one) => ('pool' in one ? one.pool : []));
  const pools = fields.filter((field) => field.type === 'pool');
  return sortBy(pools, [({ id }) => !used.includes(id)]);
});

export class OwnFight extends RoundFight<OwnSheet> {
  readonly fighters: Fighter[];
  readonly #byId: Map<number, Fighter>;
  readonly #rules: FightRules;
  readonly #began: number;
  readonly #roundSeconds: number;

  constructor(rules: FightRules, situation: OwnSituation, table: Table) {
    super(situation, table);
    const { level, realmSheet: sheet, began } = situation;
    const place = { charts: table.charts, level, realm: () => ({ id: 0, name: 'Realm', sheet }) };
    this.fighters = this.members.map((member) => new Fighter(rules, member, place));
    this.#byId = new Map(this.fighters.map((fighter) => [fighter.member.id, fighter]));
    [this.#rules, this.#began] = [rules, began];
    this.#roundSeconds = rules.layouts[0].fight.roundSeconds;
  }

  fighter(id: number): Fighter {
    return this.#byId.get(combatantIn(this.members, id).id) as Fighter;
  }

  override seconds = (): number => this.state.round * this.#roundSeconds;
  #now = (): number => this.#began + this.seconds() - this.#roundSeconds;

  stage(piercing?: boolean): Stage {
    const { dice, say } = this.table;
    const tell: Stage['tell'] =
      say && (({ text, figure }) => say(text, ...(figure ? [figure] : [])));
    return { now: this.#now(), dice, tell, piercing };
  }

  isDown({ id }: Member): boolean {
    return (this.#byId.get(id) as Fighter).isDown();
  }

  protected rollInitiative({ id, name }: Member): DiceRoll {
    const { stance } = this.fighter(id);
    const dice = new FilledDice(stance.initiative(), stance.reading);
    return dice.roll(this.table.dice, `Initiative of ${name}`);
  }

  initiativeDice = (id: number): string => this.fighter(id).stance.initiative();

  protected override sizeOf = (id: number): number | undefined =>
    this.#byId.get(id)?.stance.feet('size') || undefined;
  override speedOf = (id: number): number | undefined => this.fighter(id).stance.feet('speed');

  /** Takes the ammunition that was used off the sheets. */
  end(): void {
    for (const { member, stance } of this.fighters)
      for (const { counter, row, ammunition } of stance.actions()) {
        const used = member.own.used?.[counter];
        const cells = row && member.sheet.lists[row.list.id]?.[row.id];
        if (!ammunition || !used || !cells) continue;
        Object.assign(cells, { [ammunition.column]: ammunition.after(used) });
        delete member.own.used?.[counter];
      }
  }

  override enter(id: number): void {
    super.enter(id);
    this.#countConditions(this.fighter(id));
  }

  protected override beginTurn({ id, name, own: { used } }: Member): void {
    const fighter = this.fighter(id);
    if (!used || fighter.isDown()) return;
    for (const action of fighter.stance.actions()) {
      if (!action.recharge || !used[action.counter]) continue;
      const face = this.table.dice.roll(`Recharge of ${action.name}`, 6);
      if (face >= action.recharge) delete used[action.counter];
      this.table.say?.(
        `${name} rolls ${face}: ${action.name} ${used[action.counter] ? 'does not recharge' : 'recharges'}.`,
      );
    }
  }

  /** Counts the use of an action, and starts to concentrate if it needs that. */
  use(by: Fighter, action: Action): void {
    const { member } = by;
    if (action.uses > 0) countUse(action, by.tallyOf(action));
    if (action.concentration) this.concentrate(member, action.name);
    if (member.id === this.state.acting && !action.extra) this.state.attacked = true;
  }

  /** Makes an action's roll against each target. Its cost is paid once. */
  strike(by: Fighter, action: Action, aims: [Fighter, Attempt][], piercing?: boolean): void {
    const stage = this.stage(piercing);
    const faces = new Map<string, number>();
    this.use(by, action);
    for (const [index, [target, attempt]] of aims.entries()) {
      const against = target === by ? '' : ` against ${target.member.name}`;
      const effects = attempt.throw(stage, `${by.member.name}: ${action.name}${against}`);
      // Only now, so that every target's roll reads the pools as they were.
      if (index === aims.length - 1) aims[0]?.[1].pay(stage);
      const stageFor = (place: number): Stage =>
        aims.length > 1 ? { ...stage, dice: new SharedDice(stage.dice, faces, place) } : stage;
      const damage = sumBy(range(effects.length), (at) => effects[at]?.apply(stageFor(at)) ?? 0);
      this.changed(target, damage);
    }
    this.changed(by, 0);
  }

  /** Draws the consequences of a change to a fighter's sheet. */
  changed(fighter: Fighter, damage: number): void {
    const { member } = fighter;
    fighter.refresh();
    this.#countConditions(fighter);
    if (damage > 0 && fighter.isDown()) this.table.say?.(`${member.name} is down.`);
    if (member.own.concentration === undefined) return;
    if (fighter.isDown() || (damage > 0 && !this.#keepsConcentration(fighter, damage)))
      this.concentrate(member, undefined);
  }

  #keepsConcentration({ member, layout, stance: { reading } }: Fighter, damage: number): boolean {
    const rule = layout.fight.concentration;
    if (!rule) return true;
    const needed = reading.calculate('Difficulty', rule.difficulty, (name, terms) => {
      if (name !== 'damage') return undefined;
      terms.push({ label: 'Damage', value: damage });
      return damage;
    });
    const dice = new FilledDice(reading.fill(rule.dice), reading);
    const { total, working } = dice.roll(this.table.dice, `Concentration of ${member.name}`);
    this.table.say?.(`${member.name} rolls to keep concentrating: ${working} = ${total}.`, needed);
    return total >= needed.value;
  }

  /** Ends what the earlier concentration kept up. */
  concentrate(member: Member, on: string | undefined): void {
    const { name, own } = member;
    if (own.concentration !== undefined) {
      this.table.say?.(`${name} no longer concentrates on ${own.concentration}.`);
      for (const bearer of this.members)
        for (const held of bearer.own.conditions)
          if (held.keptBy === member.id) this.cure(bearer, held.name);
    }
    own.concentration = on;
    if (on !== undefined) this.table.say?.(`${name} concentrates on ${on}.`);
  }

  /** Keeps the count of rounds in step with the system's conditions on the sheet. */
  #countConditions({ member, layout }: Fighter): void {
    const { own, sheet } = member;
    if (own.conditions.length === 0 && Object.keys(sheet.conditions).length === 0) return;
    for (const { id, label: name } of layout.conditions) {
      const [state, held] = [sheet.conditions[id], own.conditions.find((one) => one.name === name)];
      if (held && !state) own.conditions = own.conditions.filter((one) => one !== held);
      if (held && state?.until === undefined) delete held.turns;
      if (state?.until === undefined) continue;
      const turns = Math.max(1, Math.ceil((state.until - this.#now()) / this.#roundSeconds));
      // The count may be a turn ahead of the clock, which moves only from round to round.
      if (!held || turns > (held.turns ?? Infinity) + 1)
        this.track(member, { ...held, name, turns });
    }
  }

  #conditionNamed({ id }: Member, name: string): { id: string; label: string } | undefined {
    return this.fighter(id).layout.conditions.find(({ label }) => fold(label) === fold(name));
  }

  /** One that the system knows also goes on the sheet, where the clock ends it after the fight. */
  override afflict(member: Member, held: Condition): void {
    const known = this.#conditionNamed(member, held.name);
    super.afflict(member, { ...held, name: known?.label ?? held.name });
    if (!known) return;
    const { conditions } = member.sheet;
    const until = held.turns && this.#now() + held.turns * this.#roundSeconds;
    conditions[known.id] = { ...conditions[known.id], until };
    this.fighter(member.id).refresh();
  }

  override cure(member: Member, name: string): void {
    super.cure(member, name);
    delete member.sheet.conditions[this.#conditionNamed(member, name)?.id ?? ''];
    this.fighter(member.id).refresh();
  }

  /** Those of the system that are on its sheet, and those that were only named in this fight. */
  conditionsOf({ member, stance }: Fighter): Condition[] {
    const counted = member.own.conditions;
    return [
      ...stance.reading
        .conditions()
        .map(({ label }) => counted.find(({ name }) => name === label) ?? { name: label }),
      ...counted.filter(({ name }) => !this.#conditionNamed(member, name)),
    ];
  }

  standing(id: number): Standing {
    const fighter = this.fighter(id);
    const { member, layout, life, stance } = fighter;
    const { reading } = stance;
    const pools = poolsInPlay(layout);
    const spent = stance.actions().filter((action) => fighter.usesLeft(action) < action.uses);
    const notes = [
      member.own.gone && 'Has left',
      member.role !== 'copy' && isUnfilled(member.sheet) && 'Has the numbers of an empty sheet',
      fighter.temporary() > 0 && `${formatNumber(fighter.temporary())} temporary`,
      member.own.concentration && `Concentrates on ${member.own.concentration}`,
      ...spent.map(
        (action) => `${action.name}: ${fighter.usesLeft(action)} of ${action.uses} left`,
      ),
    ];
    return {
      fate: this.stands(member) ? 'up' : 'down',
      pools: [life, ...pools.filter((pool) => pool !== life && reading.figure(pool).value > 0)]
        .slice(0, 3)
        .map((pool) => ({
          label: pool.short ?? pool.label,
          left: reading.left(pool),
          full: reading.figure(pool).value,
        })),
      figures: layout.fields
        .filter((field) => field.inLists && field.type !== 'pool' && isNumeric(field))
        .map((field) => reading.figure(field)),
      conditions: [
        ...this.conditionsOf(fighter).map(describeCondition),
        ...notes.filter((note) => typeof note === 'string'),
      ],
      signs: signsAmong(this.conditionsOf(fighter)),
      turn: String(member.own.initiative ?? ''),
    };
  }

  /** A blank foe needs at least its life and its defence, which lists show too. */
  settings(id: number): Setting[] {
    const { layout, life, stance } = this.fighter(id);
    const shown = layout.fields.filter(
      (field) => field === life || (field.inLists && field.type === 'formula' && isNumeric(field)),
    );
    return [
      ...shown.map((field): Setting => {
        const { value, computed } = stance.reading.figure(field);
        // Conditions can still change a printed number, but an override would hide it.
        const part = computed === undefined ? 'printed' : 'overrides';
        return {
          ...numberField(`field.${field.id}`, field.label, String(computed ?? value)),
          path: ['sheet', part, field.id],
        };
      }),
      INITIATIVE,
    ];
  }

  moves(id: number): Move[] {
    return movesOf(this, this.fighter(id));
  }

  block(id: number): Section[] {
    const { stance, around } = this.fighter(id);
    const context = { ...around, id, compact: true, entry: () => undefined, held: () => [] };
    const attacks = (section: Section): boolean =>
      rollsIn(section).some((roll) =>
        stance.actions().some((one) => one.id === this.moveFor(id, roll)),
      );
    // What can be clicked belongs near the form, not below the creature's languages.
    return sortBy(statBlockOf(stance.reading, context).filter(isFilled), [
      (section) => Number(!isVital(section)),
      (section) => Number(!attacks(section)),
    ]);
  }

  moveFor(id: number, { deed, given }: Roll): string | undefined {
    const { layout } = this.fighter(id);
    const roll = layout.rolls.find((one) => deedId(this.#rules.book, layout, one.id) === deed);
    return roll && actionId(roll.id, given?.row as string | undefined);
  }
}
