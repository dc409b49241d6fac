import { sortBy } from 'es-toolkit';
import type { Cell, Section, BlockContext } from '#shared/rules/statBlock.ts';
import type { Character } from '../character/character.ts';
import { artistOf } from '../spell/caster.ts';
import { costOf, type Design, foundationOf, meanRank, spellSheet, USES } from '../sheets/spell.ts';

export function spellBlocks(design: Design, { charts }: BlockContext): Section[] {
  const effects = Object.keys(design.effects);
  if (effects.length === 0) return [];
  const { CL, pow } = costOf(design, charts);
  const parts = Object.entries(design.foundation ?? {});
  return [
    {
      title: 'Casting',
      values: [
        { label: 'CL', value: CL, note: 'Casting Level' },
        { label: 'POW', value: pow, note: 'To cast it' },
        { label: 'AP', value: foundationOf(design, charts).AP, note: 'Of the foundation' },
        { label: 'EM', value: design.multiplier, note: 'Effect multiplier' },
        { label: 'Range', value: design.range },
        { label: 'Area', value: design.area },
        { label: 'Duration', value: design.duration },
      ],
    },
    { title: 'Effects', text: effects.join(', ') },
    { title: 'In play', text: design.use ? USES[design.use] : '' },
    {
      title: 'Foundation',
      text: parts.map(([part, count]) => (count > 1 ? `${part} × ${count}` : part)).join(', '),
    },
  ];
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
  const columns = compact ? ['ASR', 'CL', 'POW'] : ['ASR', 'CL', 'POW', 'AP', 'Range', 'Duration'];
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
        .map(({ name, sheet }) => [
          name,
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
