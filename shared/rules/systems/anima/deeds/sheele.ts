import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { namesIn } from '#shared/rules/sheetParts.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askIf,
  askNumber,
  askOptionalEntry,
  askText,
  type Earlier,
  type Scene,
} from '#shared/rules/world/questions.ts';
import { improvementOf, sheeleFigures } from '../character/raceAndSheele.ts';
import { sheele } from '../character/sheet.ts';
import { improvementChart } from '../charts/sheele.ts';
import { LONGEST_NAME } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';
import { kiLeft, kiSpent } from '../character/energy.ts';
import { payKi, SEALS, summoningCost, typeSummoned } from '../people/sheele.ts';
import { ownSheet } from './deedParts.ts';
import { characterOf } from '../item/inWorld.ts';

const sheeleDeed = deedsOf('character', 'Sheele');
const byZeon = (_: unknown, { bond }: Earlier): boolean => bond === 'Zeon';

const summon = sheeleDeed({
  id: 'anima.summon',
  title: 'Summon a Sheele',
  about:
    'Once the summoning check has succeeded: pays for it, and rolls its type. Its master gives up 1 POW.',
  questions: {
    name: askText('Its name', '', LONGEST_NAME),
    bond: askChoice('Bond', ['Zeon', 'Ki']),
    baseZeon: askIf(byZeon, askNumber('Base Zeon cost', 0, 100_000, 0)),
    master: askIf(byZeon, askOptionalEntry('For another', CHARACTERS)),
    share: askIf(
      (_, { master }) => master !== undefined,
      askNumber('The summoner’s share, in %', 25, 75, 50),
    ),
    seal: askIf(
      (_, { bond }) => bond === 'Ki',
      askChoice<'Any' | keyof typeof SEALS>('Seal', ['Any', ...keysOf(SEALS)]),
    ),
  },
  plan(scene, { name, bond, baseZeon = 0, share = 100, seal, ...given }) {
    const { world, actor } = scene;
    const master = given.master ?? actor;
    const bonded = characterOf(world, master);
    if (bonded.sheele) throw new Refusal(`${master.name} has a Sheele already.`);
    if (bonded.stats.POW < 2) throw new Refusal(`${master.name} has no POW to give up.`);
    const { zeon } = summoningCost.run({ baseZeon, forAnother: master.id !== actor.id });
    const own = master.id === actor.id ? zeon.value : Math.ceil((zeon.value * share) / 100);
    const bills = [
      { payer: actor, owed: own },
      { payer: master, owed: zeon.value - own },
    ];
    for (const { payer, owed } of bills) {
      const held = characterOf(world, payer).zeon;
      if (owed > held) throw new Refusal(`${payer.name} has to pay ${owed} Zeon, and has ${held}.`);
    }
    return {
      figures: bond === 'Zeon' ? [zeon] : [],
      perform(dice) {
        const type = typeSummoned(dice.roll('Type', 100), seal === 'Any' ? undefined : seal);
        for (const { payer, owed } of bills) characterOf(world, payer).zeon -= owed;
        bonded.stats.POW -= 1;
        bonded.sheele = sheele.parse({ name, bond, type });
        const text = type
          ? `The Sheele is of ${type}.`
          : 'Choose its type: any but Creation, Destruction or Necromancy.';
        world.tell({ about: master.id, text, decision: !type });
        return `${actor.name} summons ${name || 'a Sheele'}`;
      },
    };
  },
});

const holdSoulForm = sheeleDeed({
  id: 'anima.soulForm',
  title: 'Hold Soul Form',
  about: 'Drains the master’s Ki pools, round by round.',
  offered: (scene) => ownSheet(scene).sheele?.bond === 'Ki',
  questions: { rounds: askNumber('Rounds', 1, 1000, 1) },
  plan(scene, { rounds }) {
    const sheet = ownSheet(scene);
    const { soulForm } = sheeleFigures(sheet, scene.world.charts);
    if (!soulForm) throw new Refusal(`${scene.actor.name} has no Ki Sheele.`);
    const total = figure('Ki in all', rounds * soulForm.value, 'Ki a round × rounds', {
      'Ki a round': soulForm.value,
      Rounds: rounds,
    });
    // Refuses with the whole cost, before a round runs dry.
    payKi(sheet.ki, total.value);
    return {
      figures: [soulForm, total],
      perform() {
        for (let round = 0; round < rounds; round++) sheet.ki = payKi(sheet.ki, soulForm.value);
        return `${scene.actor.name} holds Soul Form for ${countOf(rounds, 'round')}`;
      },
    };
  },
});

const improvementsOf = (scene: Scene): string[] => [
  ...new Set(namesIn(ownSheet(scene).sheele?.improvements)),
];

const useImprovement = sheeleDeed({
  id: 'anima.improvement',
  title: 'Use a Sheele’s improvement',
  about: 'Pays its cost from the master’s Zeon, or from Ki at 10 Zeon a point.',
  offered: (scene) => improvementsOf(scene).length > 0,
  questions: { improvement: askChoice('Improvement', improvementsOf) },
  plan(scene, { improvement }) {
    const { world, actor } = scene;
    const sheet = ownSheet(scene);
    if (!sheet.sheele) throw new Refusal(`${actor.name} has no Sheele.`);
    const gives = improvementOf(sheet.sheele, improvement, world.charts);
    const cost = world.charts.term(improvement, improvementChart, improvement, 'Zeon');
    // A Soul of Gaïa has Zeon of her own.
    const { bond } = sheet.sheele;
    if (bond === 'Zeon' && cost.value > sheet.zeon)
      throw new Refusal(`It takes ${cost.value} Zeon, and ${actor.name} has ${sheet.zeon}.`);
    const inKi = sumOf('Ki', '1 for each 10 Zeon, rounded up', {
      [`${cost.value} Zeon`]: Math.ceil(cost.value / 10),
    });
    const ki = bond === 'Ki' ? kiLeft(inKi, sheet, world.charts) : sheet.ki;
    return {
      figures: [
        bond === 'Ki' ? kiSpent(inKi, sheet, world.charts) : sumOf('Zeon', 'For each use', [cost]),
        gives,
      ],
      perform() {
        sheet.ki = ki;
        if (bond === 'Zeon') sheet.zeon -= cost.value;
        world.tell({ about: actor.id, text: `${gives.label}: ${gives.value}.`, figure: gives });
        return `The Sheele of ${actor.name} uses ${improvement}`;
      },
    };
  },
});

export const sheeleDeeds = [summon, holdSoulForm, useImprovement];
