import { uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { testCampaign } from '#electron/testing.ts';
import { termsIn } from '#shared/features/terms/find.ts';
import { findRule } from '#shared/rules/allRules.ts';
import { fromSchema } from '#shared/rules/form/fromSchema.ts';
import { findSystem, offeredSystems } from '#shared/rules/loadedSystems.ts';

const ids = offeredSystems().map(({ id }) => id);

/** The captions and formulas anywhere in a stat block, a figure, a column or a form. */
function captionsIn(data, key = ''): string[] {
  if (typeof data === 'string')
    return ['label', 'short', 'formula', 'columns'].includes(key) ? [data] : [];
  if (Array.isArray(data)) return data.flatMap((item) => captionsIn(item, key));
  return Object.entries(data ?? {}).flatMap(([name, value]) => captionsIn(value, name));
}

test('every abbreviation on a sheet, in its breakdowns or in a calculator has a term', () => {
  const { call } = testCampaign(fillSample);
  const blocks = ['roster', 'items', 'spells', 'realms', 'places']
    .flatMap((list) => call('table.ids', { query: { list } }))
    .flatMap((id) => call('statBlock.list', { id }).map((block) => ({ ...block, id })));
  const unexplained = ids.flatMap((system) => {
    const { sheets, rules, terms = [] } = findSystem(system);
    const own = blocks.filter((block) => block.system === system);
    expect(own).not.toEqual([]);
    const text = captionsIn([
      own.map(({ sections, id }) => [sections, call('sheet.figures', { id, system })]),
      Object.values(sheets).map(({ columns }) => columns),
      rules.map(({ input }) => fromSchema(input)),
    ]).join(' ');
    return uniq(text.match(/\b[A-Z][A-Z/]{0,3}[A-Z]\b/g) ?? [])
      .filter((short) => termsIn(short, terms, { byName: false }).length === 0)
      .map((short) => `${system} ${short}`);
  });
  expect(unexplained).toEqual([]);
});

test.each(ids)('%s defines each term once, and names only calculators that exist', (id) => {
  const { terms = [] } = findSystem(id);
  const words = terms.flatMap(({ name, short }) => (short ? [name, short] : name));
  expect(words).toEqual(uniq(words));
  const named = terms.flatMap(({ calculator }) => calculator ?? []);
  expect(named.map((name) => findRule(name).name)).toEqual(named);
});
