import { inOrder } from '#shared/rules/rows.ts';
import type { BlockContext, Section } from '#shared/rules/statBlock.ts';
import { keysOf } from '#shared/values.ts';
import { fatigue, magickFactor } from './basics.ts';
import { successChance } from './check.ts';
import {
  combinationOf,
  costOf,
  fatigueLeft,
  levelOf,
  type Mage,
  methodOf,
  spellsIn,
} from './mage.ts';

const ATTRIBUTES = { CON: 'Constitution', STR: 'Strength', DIS: 'Discipline' };
const FATIGUE = { label: 'Fatigue', short: 'FP' };

function listBlocks(mage: Mage): Section[] {
  return [
    {
      title: 'Methods and skills',
      values: (['methods', 'skills'] as const).flatMap((list) =>
        inOrder(mage[list]).map(([id, skill]) => ({
          label: skill.name,
          value: successChance(skill),
          roll: { deed: 'chivalry.check', given: { skill: `${list} ${id}` } },
        })),
      ),
    },
    {
      title: 'Spells of magick',
      columns: ['Spell', 'Method', { label: 'Resistance', short: 'MR' }, FATIGUE],
      rows: inOrder(mage.spells).map(([id, spell]) => [
        {
          name: spell.learnt ? spell.name : `${spell.name} (not learnt)`,
          roll: { deed: 'chivalry.cast', given: { spell: id } },
        },
        methodOf(mage, spell)?.name ?? '',
        spell.MR,
        spell.FP,
      ]),
    },
    {
      title: 'Formulas',
      columns: ['Formula', 'Spells', 'Modifier', FATIGUE, 'Cast as'],
      rows: inOrder(mage.formulas).flatMap(([id, formula]) => {
        const [spells, combined] = [spellsIn(mage, formula), combinationOf(mage, formula)];
        if (!combined) return [];
        const roll = { deed: 'chivalry.castFormula', given: { formula: id } };
        const names = spells.map(({ name }) => name).join(', ');
        return [
          [
            { name: formula.name, roll },
            names,
            combined.modifier,
            costOf(spells),
            combined.castAs.value,
          ],
        ];
      }),
    },
  ];
}

export function mageBlocks(mage: Mage, { charts }: BlockContext): Section[] {
  return [
    {
      title: 'Pools',
      pools: [
        {
          label: 'Fatigue Points',
          short: 'FP',
          left: fatigueLeft(mage).value,
          full: fatigue.run(mage).FP,
          least: -9999,
          spentAt: ['fatigueSpent'],
          loss: { deed: 'chivalry.exert', question: 'FP' },
        },
      ],
    },
    {
      title: 'Attributes',
      scores: true,
      values: keysOf(ATTRIBUTES).map((short) => ({
        label: ATTRIBUTES[short],
        short,
        value: mage[short],
        path: [short],
      })),
    },
    {
      title: mage.role === 'mage' ? 'Mage' : 'Priest-mage',
      values: [
        { label: 'Mode', value: mage.mode || undefined, path: ['mode'] },
        { label: 'Magick Level', short: 'ML', value: levelOf(mage, charts) },
        { label: 'Personal Magick Factor', short: 'PMF', value: magickFactor.run(mage).PMF },
      ],
    },
    ...listBlocks(mage),
  ];
}
