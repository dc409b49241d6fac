// An edit of a system changes no sheet, but may change all that is worked out from them.
import { attempt, omit } from 'es-toolkit';
import { type Definition, fieldsIn, type OwnField } from '#shared/ownSystems/definition.ts';
import type { Store } from '../file/store.ts';

/** The part of a definition that one index depends on. */
type Part = (definition: Definition) => unknown;

/** All but what only screens and deeds read, so that editing those is instant. */
const arithmetic: Part = ({ charts, sheets }) => [
  charts,
  sheets.map((sheet) => [
    omit(sheet, ['label', 'sections', 'rolls', 'rests', 'removed']),
    fieldsIn(sheet),
  ]),
];

const ofFields =
  (part: (field: OwnField) => unknown[]): Part =>
  ({ sheets }) =>
    sheets.map((sheet) => [sheet.id, sheet.for, fieldsIn(sheet).flatMap(part)]);

const textsIn = (field: OwnField): unknown[] => {
  if (field.type === 'list') return field.columns.flatMap(textsIn).map((id) => [field.id, id]);
  return field.type === 'text' ? [field.id] : [];
};

export const textFields = ofFields(textsIn);

export const recoveries = ofFields((field) =>
  field.type === 'pool' && field.recovery ? [field.id, field.recovery.every] : [],
);

/** The entries with a sheet of a system in which the present write has changed that part. */
export function sheetsOfEditedSystems(store: Store, part = arithmetic): number[] {
  // A definition that is missing, or damaged, has no parts.
  const partOf = (text: string): string | null =>
    attempt(() => JSON.stringify(part(JSON.parse(text))))[1];
  return store
    .rows<{ id: string; before: string; after: string }>(
      `SELECT t.key ->> 0 AS id, t.image ->> 'definition' AS before, s.definition AS after
       FROM touched t LEFT JOIN own_systems s ON s.id = t.key ->> 0 WHERE t.table_name = 'own_systems'`,
    )
    .filter(({ before, after }) => partOf(before) !== partOf(after))
    .flatMap(({ id }) => store.values<number>('SELECT entry_id FROM sheets WHERE system = ?', id));
}
