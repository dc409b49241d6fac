import { HOUR } from '#shared/rules/calendar/units.ts';
import { inPercent } from '#shared/rules/figure.ts';
import { lapsing } from '#shared/rules/lapsing.ts';
import { columnsIn, describeBy, findings, numbersInCsv } from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { type ClockProcess, nextMultiple, soonest } from '#shared/rules/world/clock.ts';
import { kaRoll } from './check.ts';
import {
  auraLeft,
  fullAura,
  overspending,
  type Psychic,
  psychicSheet,
  skillIn,
  spheresOf,
} from './psychic.ts';
import { SPHERE_RANKS } from './spheres.ts';

const running = lapsing(
  (psychic: Psychic) => psychic.running,
  ({ power }, { self }) => `The ${power} of ${self.name} ends.`,
);

const clock: ClockProcess<Psychic> = {
  pace: (psychic) => running.pace(psychic) ?? (psychic.auraSpent > 0 ? HOUR : undefined),
  next: (psychic, tick) =>
    soonest(
      tick.world.now,
      running.next(psychic, tick),
      psychic.auraSpent !== 0 && nextMultiple(tick.world.now, HOUR),
    ),
  tick(psychic, tick) {
    if (tick.world.now % HOUR === 0 && psychic.auraSpent > 0) psychic.auraSpent -= 1;
    running.tick(psychic, tick);
  },
  summarise: (before, after) => [['Aura', before.auraSpent - after.auraSpent]],
};

export const psychicSheetType: SheetType<Psychic> = {
  schema: psychicSheet,
  clock,
  describe: describeBy({
    solarKa: 'solar-ka',
    primary: 'the primary sphere',
    secondary: 'the secondary sphere',
    skills: 'the skill points',
    auraSpent: 'Aura',
    running: 'the running powers',
  }),
  text: (psychic) => Object.keys(psychic.skills).filter((power) => skillIn(psychic, power) > 0),
  figures: (psychic, { charts }) => ({
    ...kaRoll.run(psychic),
    aura: auraLeft(psychic),
    ...Object.fromEntries(spheresOf(psychic, charts).map((own) => [own.sphere, own.strength])),
  }),
  values: (psychic) => ({
    solarKa: psychic.solarKa,
    primary: psychic.primary,
    aura: auraLeft(psychic).value,
  }),
  columns: columnsIn('Solar Magic', {
    solarKa: { label: 'Solar-ka' },
    primary: { label: 'Primary sphere', type: 'text' },
    aura: { label: 'Aura', title: 'Aura left', derived: true },
  }),
  csv: numbersInCsv(psychicSheet, { solarKa: 'Solar-ka', CON: 'Psychic CON' }),
  audit: {
    check: (psychic, charts) => findings({ 'Overspent points': overspending(psychic, charts) }),
  },
  statBlock(psychic, { charts, compact }) {
    const spheres = spheresOf(psychic, charts);
    return [
      {
        title: 'Pools',
        pools: [
          {
            label: 'Aura',
            left: auraLeft(psychic).value,
            full: fullAura(psychic),
            least: -999,
            spentAt: ['auraSpent'],
          },
        ],
      },
      {
        title: 'Running',
        chips: Object.values(psychic.running).map(({ power }) => ({ text: power })),
      },
      {
        title: 'Psychic',
        values: [
          { label: 'Solar-ka', value: psychic.solarKa, path: ['solarKa'] },
          { label: 'Ka roll', value: inPercent(kaRoll.run(psychic).kaChance) },
          ...spheres.map(({ sphere, rank, strength }) => ({
            label: sphere,
            value: strength,
            note: SPHERE_RANKS[rank].name,
          })),
        ],
      },
      {
        title: 'Psychic powers',
        columns: ['Power', 'Sphere', 'Skill', 'Factors'],
        rows: spheres
          .flatMap(({ powers }) => powers)
          .filter(({ name }) => !compact || skillIn(psychic, name) > 0)
          .map(({ name, sphere, factors }) => [
            // A task has its range, weight and so on to be given.
            { name, roll: { deed: 'solar.use', given: { power: name }, asks: true } },
            sphere,
            skillIn(psychic, name),
            factors.join(', '),
          ]),
      },
    ];
  },
};
