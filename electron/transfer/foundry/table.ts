import {
  assertRowCount,
  rowRange,
  rowText,
  rowWeight,
} from '#shared/features/randomTables/model.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { distributionOf } from '#shared/rules/dice/distribution.ts';
import { parseDice } from '#shared/rules/dice/expression.ts';
import { oddsOf, type ListRow } from '#shared/rules/dice/odds.ts';
import { spanOf } from '#shared/rules/dice/ranges.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { tried } from '../reading.ts';
import type { Report } from '../report.ts';
import type { Document, Result } from './documents.ts';
import type { FoundryText } from './links.ts';

function textOf(result: Result, text: FoundryText): string {
  const target = result.documentUuid ?? result.documentId ?? result.resultId;
  if (target) {
    const link = text.link(target, text.html.words(result.name || result.text || undefined));
    return [link, text.html.markdown(result.description)].filter(Boolean).join(': ');
  }
  return [result.name, result.description ?? result.text]
    .map((part) => text.html.markdown(part))
    .filter(Boolean)
    .join(': ');
}

/** Foundry rolls by ranges alone, so weights count only in a table that has none. */
export function addTableRows(
  builder: BatchBuilder,
  id: number,
  { name, formula: given, results = [] }: Document,
  text: FoundryText,
  report: Report,
): void {
  assertRowCount(results.length);
  const rows = results.map((result): ListRow => ({
    range: rowRange.safeParse(result.range).data ?? null,
    weight: rowWeight.safeParse(result.weight).data ?? 1,
    text: parseOrRefuse(rowText, textOf(result, text)),
  }));
  const span = spanOf(rows.map(({ range }) => range));
  let formula: string | null = null;
  if (span) {
    const [low, high] = span;
    const even = `1d${high - low + 1}${low === 1 ? '' : `${low > 1 ? '+' : ''}${low - 1}`}`;
    const [refusal] = tried(() => distributionOf(parseDice(given?.trim() || even)));
    if (refusal) report.say(`${name} rolls ${even} instead of "${given}". ${refusal.message}`);
    formula = (!refusal && given?.trim()) || even;
    builder.add('roll_formulas', { entry_id: id, formula });
  }
  for (const warning of oddsOf({ formula, rows }).warnings) report.say(`${name}: ${warning}`);
  for (const { range, ...row } of rows.sort((a, b) => (a.range?.[0] ?? 0) - (b.range?.[0] ?? 0)))
    builder.add('roll_rows', { entry_id: id, low: range?.[0], high: range?.[1], ...row });
}
