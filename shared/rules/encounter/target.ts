import type { Field } from '../form/field.ts';

/** A choice among combatants, which `Answers.number` reads back as an id. */
export function whom(
  label: string,
  among: { id: number; name: string }[],
  initial?: number,
): Field {
  const options = among.map(({ id, name }) => ({ value: String(id), label: name }));
  return { key: 'target', label, type: 'choice', options, initial: initial?.toString() };
}
