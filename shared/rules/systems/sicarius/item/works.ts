import type { Charts } from '#shared/rules/chart.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { multiWeb } from '../formulas/webs.ts';
import { webCosts } from './forge.ts';
import { type ItemSheet, type Making, type MultiWeb, type Web, websOf } from '../sheets/item.ts';

export const MULTI = 'multi-web';

/** Something in an item that takes POW to make: a Web, or the matrix or bank of its Multi-Web. */
export interface Work {
  key: string;
  name: string;
  pow: Figure;
  part: Web | MultiWeb;
  web?: Web;
}

export function worksOf(sheet: ItemSheet, charts: Charts): Work[] {
  const works = websOf(sheet).map(([key, web]): Work => ({
    key,
    name: web.name,
    pow: webCosts(web, charts).pow,
    part: web,
    web,
  }));
  if (!sheet.multi) return works;
  const { matrixPow, bankPow } = multiWeb.run(sheet.multi);
  const [name, pow] = sheet.multi.making?.bank ? ['bank', bankPow] : ['matrix', matrixPow];
  return [{ key: MULTI, name: `The Multi-Web’s ${name}`, pow, part: sheet.multi }, ...works];
}

export type WorkUnderWay = Work & { making: Making; needs: number };

export function worksUnderWay(sheet: ItemSheet, charts: Charts): WorkUnderWay[] {
  return worksOf(sheet, charts).flatMap((work) => {
    const { making } = work.part;
    return making ? { ...work, making, needs: Math.max(0, work.pow.value - making.invested) } : [];
  });
}
