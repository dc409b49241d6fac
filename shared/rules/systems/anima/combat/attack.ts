// One exchange in reverse initiative: attack, defence, and then the wound or the chance to counter.
import { compact } from 'es-toolkit';
import { z } from 'zod';
import { combatantIn, type Move, type Table } from '#shared/rules/encounter/mode.ts';
import { type Aim, aimAt, aimFields, aimingIn, landed } from '#shared/rules/encounter/aim.ts';
import type { Ground } from '#shared/rules/encounter/ground.ts';
import { whom } from '#shared/rules/encounter/target.ts';
import { type Figure, sumOf, type Term } from '#shared/rules/figure.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { boundedField, choiceField, type Field, numberField } from '#shared/rules/form/field.ts';
import { formatSigned } from '#shared/text/numbers.ts';
import { keysOf } from '#shared/values.ts';
import { damageOf } from '../character/arms.ts';
import { fightsWith } from '../character/training.ts';
import { LOVE, PREY, withTraits } from '../character/traitEffects.ts';
import { blowDamage, counterBonus, COVER, MOVEMENT, rangedPenalty } from '../gear/blows.ts';
import { momentFields, momentTerms } from './moments.ts';
import { canStrike, inMetres, reachOf } from './movement.ts';
import { rollCheck, skillTerms, circumstanceTerms } from './rounds.ts';
import { actionModifier, type Member } from './tactics.ts';

const PURE_DEFENSE = 30;
/** For the first defence of a round, the second, and so on. The book stops at the fourth. */
const DEFENCE_PENALTIES = [0, -30, -50, -70, -90];
const COUNTER_BONUSES: Record<string, number> = {
  Kenjutsu: 10,
  'Itto-ryu': 20,
  'Niten Ichi-ryu': 10,
  'Muso Jikiden Eishin-ryu': 10,
};

/** A defence that has won, and may strike back before the turn goes on. */
export const opening = z.looseObject({
  by: z.number(),
  against: z.number(),
  terms: z.array(z.object({ label: z.string(), value: z.number(), house: z.boolean().optional() })),
});
export type Opening = z.infer<typeof opening>;

export interface Arena {
  table: Table;
  ground: Ground;
  round: number;
  foes: Member[];
  /** Called once an attack has been resolved. */
  after(counter: Opening | undefined): void;
}

export const firstRoundTerms = (member: Member, round: number, table: Table): Term[] =>
  round === 1 ? circumstanceTerms(table, member, 'First round of a fight') : [];

function counterObstacle(member: Member, { round, table }: Arena, spare = 0): string | undefined {
  const { own, sheet } = member;
  if (firstRoundTerms(member, round, table).length > 0) return 'Paralysed for the first round.';
  if (own.stance === 'Pure Defense') return 'In Pure Defense.';
  if (own.attacks >= sheet.arms.attacks + spare) return 'No attack is left this round.';
  return undefined;
}

function attackObstacle(member: Member, arena: Arena): string | undefined {
  if (arena.foes.length === 0) return 'No foe stands.';
  if (member.own.stance === 'Riposte') return 'In Riposte, there are only counters.';
  return counterObstacle(member, arena) ?? (member.own.pressed ? 'On the defensive.' : undefined);
}

const typed = (answers: Answers, key: string): Term => ({
  label: 'Modifier',
  value: answers.number(key),
});
const counted = (terms: Term[]): Term[] =>
  terms.filter(({ value }, index) => index === 0 || value !== 0);

function attackFields(member: Member, { table, ground }: Arena): Field[] {
  const circumstances = [PREY, LOVE].filter(
    (name) => circumstanceTerms(table, member, name).length > 0,
  );
  const shot = [
    numberField('metres', 'Metres', ground.map ? 'map' : 'close', 0),
    choiceField('cover', 'Cover', keysOf(COVER)),
    choiceField('movement', 'The shooter is', keysOf(MOVEMENT)),
  ];
  return [
    boundedField('attack', 'Attack modifier', -1000, 1000, 0),
    boundedField('defence', 'Defence modifier', -1000, 1000, 0),
    numberField('percent', 'Damage %', 'margin', 0),
    ...(member.sheet.arms.range ? shot : []),
    ...circumstances.map((name) => choiceField(name, name, ['No', 'Yes'])),
    ...momentFields(member.sheet, table.charts),
  ];
}

function shootingTerms(
  { sheet }: Member,
  answers: Answers,
  { charts }: Table,
  feet: number,
): Term[] {
  const { range } = sheet.arms;
  if (!range) return [];
  const { terms } = rangedPenalty.run({
    perception: sheet.stats.PER,
    range,
    metres: answers.maybe('metres') ?? inMetres(feet),
    cover: answers.text('cover') as keyof typeof COVER,
    movement: answers.text('movement') as keyof typeof MOVEMENT,
  }).penalty;
  return terms.filter(({ label }) => label !== 'Cover' || fightsWith(sheet, charts) !== 'Kyudo');
}

function attackBonus(
  member: Member,
  answers: Answers,
  table: Table,
  counter: Term[],
  feet: number,
): Figure {
  const circumstances = [PREY, LOVE].flatMap((name) =>
    circumstanceTerms(table, member, name).filter(() => answers.text(name) === 'Yes'),
  );
  const terms = [
    ...skillTerms(table, member, 'Attack'),
    ...actionModifier(member.own).terms,
    ...counter,
    ...shootingTerms(member, answers, table, feet),
    ...circumstances,
    ...momentTerms('attack', member.sheet, answers, table.charts),
    typed(answers, 'attack'),
  ];
  return sumOf('Attack', 'The skill and its modifiers', counted(terms));
}

function defenceBonus(member: Member, answers: Answers, { table, round }: Arena): Figure {
  const { sheet, own } = member;
  const free = fightsWith(sheet, table.charts) === 'Fior di Battaglia' ? 2 : 0;
  const step = Math.min(Math.max(0, own.defences - free), DEFENCE_PENALTIES.length - 1);
  const terms = [
    ...skillTerms(table, member, 'Defence'),
    ...actionModifier(own).terms,
    ...firstRoundTerms(member, round, table),
    { label: 'Pure Defense', value: own.stance === 'Pure Defense' ? PURE_DEFENSE : 0 },
    {
      label: `Defence ${own.defences + 1} of the round`,
      value: DEFENCE_PENALTIES[step] ?? 0,
      house: step > 3,
    },
    typed(answers, 'defence'),
  ];
  return sumOf('Defence', 'The skill and its modifiers', counted(terms));
}

function damageWith({ sheet }: Member, answers: Answers, { charts }: Table): Figure {
  const usual = damageOf(sheet, charts);
  const extras = momentTerms('damage', sheet, answers, charts);
  if (extras.length === 0) return usual;
  return sumOf('Damage', 'The usual damage, and what training adds', [usual, ...extras]);
}

function hit(
  attacker: Member,
  target: Member,
  margin: number,
  answers: Answers,
  table: Table,
): void {
  const { armour, barrier } = target.sheet.arms;
  const damage = damageWith(attacker, answers, table);
  const blow = blowDamage.run({
    margin,
    damage: damage.value,
    armour,
    barrier,
    percent: answers.maybe('percent'),
  });
  const lost = withTraits(blow.lost, target.sheet, table.charts, { name: 'Damage taken' });
  target.sheet.wounds = Math.min(1_000_000, target.sheet.wounds + lost.value);
  target.own.pressed = true;
  table.say?.(
    `${attacker.name} hits ${target.name}, who loses ${lost.value} LP.`,
    damage,
    blow.percent,
    lost,
  );
}

function parry(
  attacker: Member,
  target: Member,
  margin: number,
  arena: Arena,
): Opening | undefined {
  const { table } = arena;
  const discipline = fightsWith(target.sheet, table.charts) ?? '';
  const spare = discipline === 'Niten Ichi-ryu' ? 1 : 0;
  const isFree = !target.own.pressed && canStrike(arena.ground, target, attacker);
  if (margin === 0 || !isFree || counterObstacle(target, arena, spare)) {
    table.say?.(`${target.name} defends.`);
    return undefined;
  }
  const { bonus } = counterBonus.run({ margin, riposte: target.own.stance === 'Riposte' });
  const terms = counted([
    ...bonus.terms,
    { label: discipline, value: COUNTER_BONUSES[discipline] ?? 0 },
    ...circumstanceTerms(table, attacker, 'Foes’ counters'),
  ]);
  const total = sumOf(bonus.label, bonus.formula, terms);
  table.say?.(`${target.name} defends, and may counter at ${formatSigned(total.value)}.`, total);
  return { by: target.id, against: attacker.id, terms };
}

/** With `counter`, it strikes back at whoever left the opening. */
export function attackMove(member: Member, arena: Arena, counter?: Opening): Move {
  const { table, foes, ground } = arena;
  const isAimed = ground.map && !counter && foes.length > 0;
  function aim(answers: Answers): Aim {
    const target = combatantIn(foes, answers.number('target'));
    const reach = { name: 'a blow', feet: reachOf(member) };
    return aimAt(ground, [member, target, foes], reach, aimingIn(answers));
  }
  const sides = (answers: Answers): { target: Member; attack: Figure; defence: Figure } => {
    const target = combatantIn(foes, counter?.against ?? answers.number('target'));
    return {
      target,
      attack: attackBonus(
        member,
        answers,
        table,
        counter?.terms ?? [],
        arena.ground.distance(member, target),
      ),
      defence: defenceBonus(target, answers, arena),
    };
  };
  return {
    id: counter ? 'counter' : 'attack',
    label: counter ? 'Counter' : 'Attack',
    obstacle: counter ? undefined : attackObstacle(member, arena),
    fields: compact([
      !counter && whom('Target', foes),
      ...attackFields(member, arena),
      ...(isAimed ? aimFields(ground) : []),
    ]),
    aim: isAimed ? aim : undefined,
    odds(answers) {
      const { attack, defence } = sides(answers);
      return [attack, defence, damageWith(member, answers, table)];
    },
    make(answers) {
      if (isAimed) landed(aim(answers));
      const { target, attack, defence } = sides(answers);
      const margin =
        rollCheck(table, member, 'Attack', attack.terms) -
        rollCheck(table, target, 'Defence', defence.terms);
      member.own.attacks += 1;
      target.own.defences += 1;
      if (margin > 0) hit(member, target, margin, answers, table);
      arena.after(margin > 0 ? undefined : parry(member, target, -margin, arena));
    },
  };
}
