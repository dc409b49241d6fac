// Makes an ordinary rule system of a definition.
import { uniq } from 'es-toolkit';
import type { Subject } from '#shared/model/kinds.ts';
import { valueAt } from '#shared/model/patch.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { OwnSystem } from '#shared/rules/loadedSystems.ts';
import { findings } from '#shared/rules/sheetParts.ts';
import type { SheetType, Surroundings } from '#shared/rules/system.ts';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { fold } from '#shared/text/fold.ts';
import { clockOf } from './clock.ts';
import { columnsOf, csvColumns, valuesOf } from './columns.ts';
import { deedsOf } from './deeds.ts';
import { type Definition, isNumeric, nameOf, type OwnField } from './definition.ts';
import { fightModesOf } from './fight/mode.ts';
import { diceFigures, leftOf } from './play.ts';
import { keyIn, Reading } from './reading.ts';
import { formulasIn, keyOf, namesIn } from './references.ts';
import { type Layout, Rulebook } from './rulebook.ts';
import { controlOf, misfit, type OwnSheet, ownSheet, readStored } from './sheetData.ts';
import { statBlockOf } from './statBlock.ts';

/** The keys of the fields that move with the realm's level, however indirectly, and what any formula reads of the realm. */
function realmReaders(definition: Definition): {
  levelBound: Set<string>;
  readsRealm: boolean;
  readsLevel: boolean;
} {
  const users = new Map<string, string[]>();
  let readsRealm = false;
  for (const written of formulasIn(definition)) {
    const fed = written.feeds?.map(keyOf) ?? [];
    for (const { meaning } of namesIn(written)) {
      readsRealm ||= meaning?.from === 'level' || meaning?.from === 'realm';
      for (const key of meaning?.from === 'level' ? [''] : (meaning?.fields?.map(keyOf) ?? []))
        users.set(key, uniq([...(users.get(key) ?? []), ...fed]));
    }
  }
  // A Set's loop also visits what is added during it.
  const levelBound = new Set(users.get(''));
  for (const key of levelBound) for (const user of users.get(key) ?? []) levelBound.add(user);
  return { levelBound, readsRealm, readsLevel: users.has('') };
}

interface Written {
  field: OwnField;
  value: unknown;
}

/** What a sheet, or a patch of one, holds for the fields and columns that are typed in. */
function writtenOn({ fields }: Layout, data: object): Written[] {
  const at = (field: OwnField, ...path: string[]): Written[] => {
    const value = valueAt(data, path) ?? undefined;
    return value !== undefined && controlOf(field) ? [{ field, value }] : [];
  };
  return fields.flatMap((field) =>
    field.type === 'list'
      ? Object.keys(valueAt(data, ['lists', field.id]) ?? {}).flatMap((row) =>
          field.columns.flatMap((column) => at(column, 'lists', field.id, row, column.id)),
        )
      : at(field, 'values', field.id),
  );
}

/** By the key of its column in lists, or for a row by the key of its override. */
function figuresOf(reading: Reading): Record<string, Figure> {
  return Object.fromEntries(
    reading.layout.fields.flatMap((field): [string, Figure][] => {
      const name = nameOf(field);
      if (field.type === 'pool')
        return [
          [name, leftOf(reading, field)],
          [`maximum.${name}`, reading.figure(field)],
        ];
      if (field.type !== 'list') return isNumeric(field) ? [[name, reading.figure(field)]] : [];
      return reading
        .rows(field)
        .flatMap((row) =>
          field.columns
            .filter(isNumeric)
            .map((column): [string, Figure] => [keyIn(column, row), reading.figure(column, row)]),
        );
    }),
  );
}

function sheetTypeOf(
  book: Rulebook,
  subject: Subject,
  realm: ReturnType<typeof realmReaders>,
): SheetType<OwnSheet> {
  const [layouts, { name: system }] = [book.layoutsFor(subject), book.definition];
  const layoutOf = (data: Partial<OwnSheet>): Layout =>
    book.layoutOf(subject, data.sheet) as Layout;
  const read = (data: OwnSheet, around: Surroundings): Reading =>
    new Reading(book, { subject, data, around });
  const misfits = (layout: Layout, data: object): string[] =>
    writtenOn(layout, data).flatMap(({ field, value }) => misfit(field, value) ?? []);
  const labels = new Map(
    layouts
      .flatMap(({ fields, conditions }) => [...conditions, ...fields])
      .map(({ id, label }) => [id, label]),
  );

  return {
    schema: ownSheet,
    describe: ([, id = '']) => labels.get(id) ?? 'the sheet',
    atCreation: ({ ownKind = '' }) => ({
      sheet: (
        layouts.find(({ ownKinds }) => ownKinds.map(fold).includes(fold(ownKind))) ?? layouts[0]
      )?.id,
    }),
    ownKinds: layouts.flatMap(({ ownKinds }) => ownKinds),
    checkEdit(patch, data) {
      const [wrong] = misfits(layoutOf(data), patch);
      if (wrong) throw new Refusal(wrong);
    },
    reads: { held: book.layoutsFor('item').length > 0, realm: realm.readsRealm },
    figures: (data, around) => figuresOf(read(data, around)),
    diceValues: (data, around) => diceFigures(read(data, around)),
    levelBound(data, around) {
      const sheet = layoutOf(data);
      const fields = sheet.fields.filter(
        (field) => realm.levelBound.has(keyOf({ sheet, field })) && isNumeric(field),
      );
      const reading = read(data, around);
      return fields.map((field) => reading.figure(field));
    },
    values: (data, charts, around = { charts, level: null }) =>
      valuesOf(read(data, around), layoutOf(data).fields),
    playersValues(data, around) {
      const open = layoutOf(data).sections.flatMap(({ secret, fields }) => (secret ? [] : fields));
      // Lists cut a text short, which may cut off the end of a secret; a link may lead to a hidden entry.
      return valuesOf(
        read(data, around),
        open.filter(
          (field) =>
            isNumeric(field) ||
            (['choice', 'flag'].includes(field.type) &&
              !misfit(field, readStored(field, data.values[field.id]))),
        ),
      );
    },
    overridden: (data) =>
      Object.keys(data.overrides).flatMap((id) => {
        const field = layoutOf(data).byId.get(id);
        return field ? `${field.type === 'pool' ? 'maximum.' : ''}${nameOf(field)}` : [];
      }),
    columns: columnsOf(system, layouts),
    csv: csvColumns(system, layouts, layoutOf),
    text: (data) =>
      writtenOn(layoutOf(data), data).map(({ field, value }) =>
        field.type === 'text' && typeof value === 'string' ? value : undefined,
      ),
    clock: clockOf(book, layoutOf),
    statBlock: (data, context) => statBlockOf(read(data, context), context),
    audit: {
      check: (data) =>
        findings({ 'Values that do not fit their field': uniq(misfits(layoutOf(data), data)) }),
    },
  };
}

/** Realms offer a level only while some system has words for it. */
const levelScaleOf = (system: string): LevelScale => ({
  system,
  name: 'Realm',
  abbreviation: 'Realm',
  low: 'Low',
  high: 'High',
  invitation: 'Give it a level, and every formula that reads it there follows.',
  affects: { roster: 'numbers', items: 'items' },
});

export function compileSystem(definition: Definition): OwnSystem {
  const { id, name, about } = definition;
  const [book, realm] = [new Rulebook(definition), realmReaders(definition)];
  const subjects = uniq(definition.sheets.flatMap((sheet) => sheet.for));
  return {
    id,
    name,
    about,
    vocabulary: realm.readsLevel ? { level: levelScaleOf(id) } : {},
    rules: [],
    charts: [...book.charts.values()],
    sheets: Object.fromEntries(
      subjects.map((subject) => [subject, sheetTypeOf(book, subject, realm)]),
    ),
    deeds: deedsOf(book),
    encounterModes: fightModesOf(book),
  };
}
