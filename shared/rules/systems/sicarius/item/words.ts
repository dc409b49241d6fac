import type { Charts } from '#shared/rules/chart.ts';
import { countOf } from '#shared/text/numbers.ts';
import { durationChart } from '../charts/dimensions.ts';
import { type Web, woundLimit } from '../sheets/item.ts';
import { type Design, isPermanent } from '../sheets/spell.ts';
import { inWords } from '../spell/meaning.ts';

export const TYPE_WORDS: Record<Exclude<Web['type'], 'multi'>, string> = {
  personal: 'Only its maker',
  device: 'Whoever holds it',
  area: 'It lies on a place',
};

export const TRIGGER_WORDS: Record<Web['trigger'], string> = {
  verbal: 'A spoken word',
  event: 'An event',
  time: 'A set time',
  combination: 'Several things together',
  conditional: 'A condition',
};

export const SOURCE_WORDS: Record<Web['source'], string> = {
  single: 'Once',
  drain: 'Once, paid by its user',
  cell: 'Once for each recharge',
  regenerating: 'Every day',
};

/** Empty for a design that does nothing yet. */
export function spellInWords(design: Design, charts: Charts): string {
  const does = inWords(design);
  if (!does) return '';
  if (isPermanent(design, charts)) return `It ${does}, for good.`;
  const lasts = charts.cell(durationChart, design.duration, 'Seconds').value > 0;
  return lasts ? `It ${does}, and lasts ${design.duration}.` : `It ${does}.`;
}

function howOften(web: Web, charts: Charts): string {
  if (web.type === 'multi') return 'for as long as the bank has POW';
  if (web.source === 'drain' && isPermanent(web, charts)) return 'whenever its user pays';
  if (web.source !== 'regenerating') return SOURCE_WORDS[web.source].toLowerCase();
  return `${['once', 'twice'][web.usesPerDay - 1] ?? countOf(web.usesPerDay, 'time')} a day`;
}

/** Undefined for a Web that no wound sets off. */
export function woundInWords(web: Web): string | undefined {
  const limit = woundLimit(web);
  if (limit === undefined) return undefined;
  return `A wound ${limit < 100 ? `that leaves its holder ${limit}% of their life or less` : 'to its holder'}`;
}

export function webInWords(web: Web, charts: Charts): string {
  const [spell, wound] = [spellInWords(web, charts), woundInWords(web)];
  if (spell && wound) return `${spell} ${wound} sets it off, ${howOften(web, charts)}.`;
  const trigger = TRIGGER_WORDS[web.trigger] + (web.triggerNote && ` (“${web.triggerNote}”)`);
  return spell && `${spell} ${trigger} can set it off ${howOften(web, charts)}.`;
}
