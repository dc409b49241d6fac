// What the user is told after an import or an export, on screen and on the command line.
import { describeCounts, type Kind } from '#shared/model/kinds.ts';
import { countOf } from '#shared/text/numbers.ts';

export type KindCounts = Partial<Record<Kind, number>>;

export interface ImportReport {
  created: KindCounts;
  /** How many entries that were here already the import changes. */
  updated: number;
  links: { resolved: number; unresolved: number };
  warnings: string[];
}

export function describeLinks({ resolved, unresolved }: ImportReport['links']): string {
  const lost = unresolved > 0 ? `, and ${countOf(unresolved, 'leads', 'lead')} nowhere yet` : '';
  return `${countOf(resolved, 'link finds its entry', 'links find their entries')}${lost}.`;
}

export interface ExportContents {
  counts: KindCounts;
  events: number;
}

export function describeExport({ counts, events }: ExportContents): string {
  if (events === 0) return describeCounts(counts);
  const entries = Object.keys(counts).length > 0 ? `${describeCounts(counts)}, ` : '';
  return entries + countOf(events, 'event');
}
