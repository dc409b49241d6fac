import type { Audit, Finding } from '../../audit.ts';
import type { Charts } from '../../chart.ts';
import { capFindings } from '../character/caps.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import { webWarnings } from '../item/forge.ts';
import { type ItemSheet, type Web, websOf } from '../item/sheet.ts';

export const characterAudit: Audit<CharacterSheet> = { check: capFindings };

const isPersonal = ({ type }: Web): boolean => type === 'personal';

function webFindings(web: Web, sheet: ItemSheet, charts: Charts, holderId?: number): Finding[] {
  return webWarnings(web, sheet, charts, holderId).map((warning) => ({
    check: 'Webs that break the rules',
    text: `${web.name}: ${warning}`,
  }));
}

/** What is wrong with a personal Web depends on who holds it. */
export const itemAudit: Audit<ItemSheet> = {
  check: (sheet, charts) =>
    websOf(sheet).flatMap(([, web]) => (isPersonal(web) ? [] : webFindings(web, sheet, charts))),
  inWorld: {
    applies: (sheet) => Object.values(sheet.webs).some(isPersonal),
    check: (sheet, { world, actor }) =>
      websOf(sheet).flatMap(([, web]) =>
        isPersonal(web) ? webFindings(web, sheet, world.charts, actor.placeId ?? undefined) : [],
      ),
  },
};
