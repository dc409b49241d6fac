// What a formula box offers while a name is being typed.
import { isEqual, uniq } from 'es-toolkit';
import { set } from 'es-toolkit/compat';
import { type Definition, fieldsIn, nameOf, type OwnField, type Path } from './definition.ts';
import { FUNCTION_NAMES } from './formula.ts';
import { formulasIn, RESERVED_NAMES } from './references.ts';

const MAX_OFFERED = 8;

export interface Completion {
  /** It replaces what was typed from `from` on. */
  text: string;
  from: number;
  detail?: string;
}

function everyField({ sheets }: Definition): OwnField[] {
  return sheets
    .flatMap((sheet) => [...fieldsIn(sheet), ...sheet.rolls.flatMap(({ asks }) => asks)])
    .flatMap((field) => [field, ...(field.type === 'list' ? field.columns : [])]);
}

/** The names that may finish `typed`, which is the formula at `path` up to the cursor. */
export function completionsAt(definition: Definition, path: Path, typed: string): Completion[] {
  const written = formulasIn(set(structuredClone(definition), path, '0')).find((one) =>
    isEqual(one.path, path),
  );
  const [name = ''] = /[\p{L}\p{N}_.]*$/u.exec(typed) ?? [];
  const count = (mark: string): number => typed.split(mark).length - 1;
  const isFormula = count('"') % 2 === 0 && (!written?.isDice || count('{') > count('}'));
  if (!written || !isFormula || !/^\p{L}/u.test(name)) return [];

  const owners = name.split('.');
  const start = owners.pop() ?? '';
  const scope = owners.reduce<typeof written.scope | undefined>(
    (outer, owner) => outer?.(owner)?.parts,
    written.scope,
  );
  const names = uniq([...everyField(definition).map(nameOf), ...RESERVED_NAMES, 'level']).flatMap(
    (text) => {
      const meaning = scope?.(text);
      return meaning ? { text, detail: meaning.fields?.[0]?.field.label } : [];
    },
  );
  const calls = [
    ...FUNCTION_NAMES.map((text) => ({ text: `${text}(`, detail: undefined })),
    ...definition.charts.flatMap(({ id, title }) =>
      ['lookup', 'band'].map((text) => ({ text: `${text}("${id}", `, detail: title })),
    ),
  ];
  if (names.some(({ text }) => text === start)) return [];
  const begins = (text = ''): boolean => text.toLowerCase().startsWith(start.toLowerCase());
  return [...names, ...(owners.length === 0 ? calls : [])]
    .filter(({ text, detail }) => begins(text) || begins(detail))
    .slice(0, MAX_OFFERED)
    .map((one) => ({ ...one, from: typed.length - start.length }));
}
