import type { Figure } from '#shared/rules/figure.ts';
import { columnsIn } from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { itemAudit } from '../item/limits.ts';
import { itemBlocks } from '../statBlock/item.ts';
import { renumberItem } from '../sheets/renumber.ts';
import { itemClock } from '../item/clock.ts';
import { multiWeb } from '../formulas/webs.ts';
import { heldChance, hungSpellRank, totalPow, webCosts } from '../item/forge.ts';
import { itemSheet, type ItemSheet, websOf } from '../sheets/item.ts';

const PART_NAMES: Record<string, string> = {
  multi: 'the Multi-Web',
  lasting: 'the spells in force',
  firesAt: 'time',
  making: 'making',
  chargesSpent: 'charges',
  usesPerDay: 'uses a day',
  extraFeet: 'width',
  triggerNote: 'trigger',
  woundedTo: 'trigger',
};

export const itemSheetType: SheetType<ItemSheet> = {
  schema: itemSheet,
  clock: itemClock,
  renumber: renumberItem,
  statBlock: itemBlocks,
  audit: itemAudit,

  describe([part = '', , key]) {
    if (part !== 'webs') return PART_NAMES[part] ?? `the ${part}`;
    return key ? `the ${PART_NAMES[key] ?? key} of a Web` : 'the Webs';
  },

  figures(sheet, { charts, level }) {
    const figures: Record<string, Figure> = {
      pow: totalPow(sheet, charts),
      ...(sheet.multi && multiWeb.run(sheet.multi)),
    };
    for (const [id, web] of websOf(sheet)) {
      const own = {
        ...webCosts(web, charts),
        HSR: hungSpellRank(web),
        chance: heldChance(web, sheet, { charts, level }),
      };
      for (const [key, result] of Object.entries(own)) if (result) figures[`${id}.${key}`] = result;
    }
    return figures;
  },

  levelBound: (sheet, surroundings) =>
    websOf(sheet).flatMap(([, web]) => heldChance(web, sheet, surroundings) ?? []),

  text: (sheet) => websOf(sheet).flatMap(([, web]) => [web.name, web.description, web.triggerNote]),

  values: (sheet, charts) => ({ pow: totalPow(sheet, charts).value }),

  columns: columnsIn('Sicarius', {
    pow: { label: 'POW', title: 'POW to make the item', derived: true, standard: true },
  }),
};
