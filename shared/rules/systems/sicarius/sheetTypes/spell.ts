import type { Column } from '#shared/model/list.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { spellBlocks } from '../statBlock/spell.ts';
import { componentsOf, costOf, type Design, foundationOf, spellSheet } from '../sheets/spell.ts';
import { spellAudit } from '../spell/limits.ts';

const PART_NAMES: Record<string, string> = { multiplier: 'the EM', use: 'what it does' };

function column(key: string, label: string, title?: string): Column {
  const type = title ? 'number' : 'text';
  return { key, label, title, group: 'Sicarius', type, derived: !!title, standard: true };
}

export const spellSheetType: SheetType<Design> = {
  schema: spellSheet,
  statBlock: spellBlocks,
  audit: spellAudit,
  describe: ([part = '']) => PART_NAMES[part] ?? `the ${part}`,
  figures: (design, { charts }) => ({ ...costOf(design, charts), ...foundationOf(design, charts) }),
  text: (design) => Object.keys(design.effects),

  values(design, charts) {
    const { CL, pow } = costOf(design, charts);
    const { range, duration } = design;
    return { components: componentsOf(design), CL: CL.value, pow: pow.value, range, duration };
  },

  columns: [
    { ...column('components', 'Components'), quickFilter: true },
    column('CL', 'CL', 'Casting Level'),
    column('pow', 'POW', 'POW to cast it'),
    column('range', 'Range'),
    column('duration', 'Duration'),
  ],
};
