import { sortBy } from 'es-toolkit';
import type { Roll, Cell, Section, BlockContext } from '#shared/rules/statBlock.ts';
import type { Character } from '../character/character.ts';
import { artistOf } from '../spell/caster.ts';
import { inWords, whyNoEffect } from '../spell/meaning.ts';
import { needsTarget } from '../spell/uses.ts';
import { costOf, type Design, foundationOf, meanRank, spellSheet } from '../sheets/spell.ts';

export function spellBlocks(design: Design, { charts }: BlockContext): Section[] {
  const effects = Object.keys(design.effects);
  if (effects.length === 0) return [];
  const { CL, pow } = costOf(design, charts);
  const parts = Object.entries(design.foundation ?? {});
  return [
    {
      title: 'Casting',
      values: [
        { label: 'Casting Level', short: 'CL', value: CL },
        { label: 'Power', short: 'POW', value: pow, note: 'to cast it' },
        {
          label: 'Action points',
          short: 'AP',
          value: foundationOf(design, charts).AP,
          note: 'of the foundation',
        },
        { label: 'Effect multiplier', short: 'EM', value: design.multiplier, path: ['multiplier'] },
        { label: 'Range', value: design.range },
        { label: 'Area', value: design.area },
        { label: 'Duration', value: design.duration },
      ],
    },
    { title: 'Effects', text: effects.join(', ') },
    { title: 'In play', text: whyNoEffect(design) ?? `It ${inWords(design)}.` },
    {
      title: 'Foundation',
      text: parts.map(([part, count]) => (count > 1 ? `${part} × ${count}` : part)).join(', '),
    },
  ];
}

const COLUMNS = [
  { label: 'Rank', short: 'ASR' },
  { label: 'Level', short: 'CL' },
  { label: 'Power', short: 'POW' },
  'AP',
  'Range',
  'Duration',
];

/** A spell that needs a target shows its chance against one with no guard, such as the caster. */
function castRoll(spellId: number, sheet: unknown, casterId: number): Roll {
  const roll = { deed: 'sicarius.cast', given: { spell: [spellId] } };
  if (!sheet || !needsTarget(spellSheet.parse(sheet))) return roll;
  return { ...roll, asks: true, assuming: { targets: [casterId] } };
}

/** The spells in memory, with what a casting needs; a full sheet also names the rest. */
export function knownSpells(character: Character, context: BlockContext): Section[] {
  const { charts, compact } = context;
  const spells = sortBy(
    Object.entries(character.sheet.spells ?? {}).flatMap(([id, { toLearn, shelved }]) => {
      const spell = context.entry(Number(id));
      return spell ? { ...spell, toLearn, ready: !toLearn && !shelved } : [];
    }),
    ['name'],
  );
  const artist = artistOf('the caster', character);
  const columns = compact ? COLUMNS.slice(0, 3) : COLUMNS;
  const numbers = (sheet: unknown): Cell[] => {
    const design = spellSheet.parse(sheet);
    const { CL, pow } = costOf(design, charts);
    const { AP } = foundationOf(design, charts);
    return [meanRank('ASR', design, artist), CL, pow, AP, design.range, design.duration];
  };
  const others = spells.filter(({ ready }) => !ready && !compact);
  return [
    {
      title: 'Spells',
      columns: ['Spell', ...columns],
      rows: spells
        .filter(({ ready }) => ready)
        .map(({ id, name, sheet }) => [
          { name, entryId: id, roll: castRoll(id, sheet, context.id) },
          ...(sheet ? numbers(sheet).slice(0, columns.length) : columns.map(() => '')),
        ]),
    },
    {
      title: 'Not in memory',
      text: others
        .map(({ name, toLearn }) => `${name} (${toLearn ? 'learning' : 'in a grimoire'})`)
        .join(', '),
    },
  ];
}
