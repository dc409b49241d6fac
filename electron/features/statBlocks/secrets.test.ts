import { isEqual } from 'es-toolkit';
import { set } from 'es-toolkit/compat';
import { expect, test } from 'vitest';
import { KINDS } from '#shared/model/kinds.ts';
import { Charts } from '#shared/rules/chart.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { flatten } from '#electron/core/indexes/values.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { testCampaign } from '#electron/testing.ts';

const charts = new Charts();
const context = {
  id: 1,
  charts,
  level: 50,
  compact: false,
  entry: () => undefined,
  held: () => [],
};

/** Each value of a sheet by its path, with others that it might hold. */
function* changesTo(data: object, path: string[] = []): Generator<[string[], unknown[]]> {
  for (const [key, value] of Object.entries(data)) {
    const at = [...path, key];
    if (typeof value === 'number') yield [at, [value * 2 + 7, value + 1]];
    else if (typeof value === 'string') yield [at, [`${value}x`]];
    else if (typeof value === 'boolean') yield [at, [!value]];
    else if (value) yield* changesTo(value, at);
  }
}

function viewOf(type: SheetType, data: unknown) {
  const sections = type.statBlock(data, context);
  const listed = type.playersValues?.(data, context) ?? type.values(data, charts, context);
  return {
    secret: sections.filter(({ secret }) => secret),
    open: JSON.stringify(sections.filter(({ secret }) => !secret)),
    listed: flatten(listed),
  };
}

/** The players' values that move with a secret section, and that no open section shows. */
function leaksOf(type: SheetType, data: object): string[] {
  const before = viewOf(type, data);
  if (before.secret.length === 0) return [];
  return [...changesTo(data)].flatMap(([path, values]) => {
    const changed = values
      .map((value) => type.schema.safeParse(set(structuredClone(data), path, value)).data)
      .find(Boolean);
    const after = changed ? viewOf(type, changed) : before;
    if (isEqual(before.secret, after.secret)) return [];
    return [...after.listed].flatMap(([key, value]) => {
      const [was, is] = [before, after].map(({ open }) => open.split(String(value)).length);
      return isEqual(value, before.listed.get(key)) || is > was ? [] : key;
    });
  });
}

test('no system’s live lists tell players what its stat blocks keep secret', () => {
  // The fullest sheet of each system and kind, and all those of things, which differ more.
  const sheets = testCampaign(fillSample)
    .store()
    .rows(
      `SELECT system, kind, data, max(length(data)) FROM sheets JOIN entries ON id = entry_id
       GROUP BY system, kind, iif(kind = 'item' AND system != 'sicarius', id, 0)`,
    )
    .map(({ system, kind, data }) => [sheetType(system, KINDS[kind].subject), JSON.parse(data)])
    .filter(([type]) => type?.values && type.statBlock);
  expect(sheets.flatMap(([type, data]) => leaksOf(type, data))).toEqual([]);

  const unguarded = sheets
    .filter(([type]) => type.playersValues)
    .flatMap(([type, data]) => leaksOf({ ...type, playersValues: undefined }, data));
  expect(new Set(unguarded)).toEqual(new Set(['gnosis', 'demonLevel']));
});
