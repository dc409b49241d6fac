// Edits of a definition that take more than changing one value. None of them touches a sheet.
import { uniq, uniqBy } from 'es-toolkit';
import { set } from 'es-toolkit/compat';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import {
  type Definition,
  fieldsIn,
  identifier,
  nameOf,
  type OwnField,
  type RemovedField,
} from './definition.ts';
import { findMistakes } from './mistakes.ts';
import { formulasIn, namesIn } from './references.ts';

const MAX_FORMER_NAMES = 20;
const MAX_REMOVED = 1000;

/** The ids of a sheet and a field, and for a column also its own. */
export interface FieldAddress {
  sheet: string;
  field: string;
  column?: string;
}

const columnsOf = (field: OwnField | undefined): OwnField[] =>
  field?.type === 'list' ? field.columns : [];

/** For each formula, the ids of the fields that its names stand for. */
const meaningsIn = (definition: Definition): string[] =>
  formulasIn(definition).map((written) =>
    namesIn(written)
      .map(({ meaning }) => meaning?.fields?.[0]?.field.id)
      .join(),
  );

/** Gives a field another name, in every formula too. */
export function renameField(before: Definition, address: FieldAddress, name: string): Definition {
  parseOrRefuse(identifier, name);
  const definition = structuredClone(before);
  const sheet = definition.sheets.find(({ id }) => id === address.sheet);
  const top = sheet && fieldsIn(sheet).find(({ id }) => id === address.field);
  const field = address.column ? columnsOf(top).find(({ id }) => id === address.column) : top;
  if (!field) throw new Refusal(`${before.name} has no such field.`);

  // `held.weight` may stand for a field of several sheets, which then keep one name.
  const uses = formulasIn(definition).map((written) => ({ written, names: namesIn(written) }));
  const groups = uses.flatMap(({ names }) =>
    names.map(({ meaning }) => meaning?.fields?.map((one) => one.field) ?? []),
  );
  const renamed = new Set([field, ...groups.filter((group) => group.includes(field)).flat()]);
  for (const { written, names } of uses) {
    const source = names
      .filter(({ meaning }) => meaning?.fields?.some((one) => renamed.has(one.field)))
      .sort((a, b) => b.at - a.at)
      .reduce(
        (text, old) => text.slice(0, old.at) + name + text.slice(old.at + old.name.length),
        written.source,
      );
    set(definition, written.path, source);
  }
  for (const one of renamed) {
    const former = uniq([...(one.formerNames ?? []), nameOf(one)]).filter((old) => old !== name);
    Object.assign(one, { name, formerNames: former.slice(-MAX_FORMER_NAMES) });
  }

  const wasSound = findMistakes(before).length === 0;
  if (wasSound && meaningsIn(before).join(';') !== meaningsIn(definition).join(';'))
    throw new Refusal(`"${name}" already means something else in a formula that would use it.`);
  return definition;
}

/** Lists under `removed` each field and column that an edit has taken away, and no longer those that are back. */
export function keepingRemoved(before: Definition | undefined, after: Definition): Definition {
  const sheets = after.sheets.map((sheet) => {
    const earlier = before?.sheets.find(({ id }) => id === sheet.id);
    const present = new Map(fieldsIn(sheet).map((field) => [field.id, field]));
    const known = [
      ...(earlier?.sections ?? []).flatMap(({ fields, ...from }) =>
        fields.map((field) => ({ field, from })),
      ),
      ...(earlier?.removed ?? []),
      ...sheet.removed,
    ];
    const gone = known.flatMap(({ field, from }): RemovedField[] => {
      const now = present.get(field.id);
      if (!now) return [{ field, from }];
      if (field.type !== 'list' || now.type !== 'list') return [];
      const lost = field.columns.filter(
        ({ id }) => !now.columns.some((column) => column.id === id),
      );
      return lost.map((column) => ({ field: { ...field, columns: [column] }, from }));
    });
    const removed = uniqBy(gone, ({ field }) =>
      [field, ...columnsOf(field)].map(({ id }) => id).join(),
    );
    return { ...sheet, removed: removed.slice(0, MAX_REMOVED) };
  });
  return { ...after, sheets };
}
