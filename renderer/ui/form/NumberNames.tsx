import type { ReactNode } from 'react';
import type { NamedNumber } from '#shared/rules/form/field.ts';
import { formatSigned, readNumber } from '#shared/text/numbers.ts';

interface Props {
  /** Of the box that holds the number. */
  label: string;
  names: NamedNumber[];
  typed: string;
  onChange(typed: string): void;
}

/** Stands beside a number's box, and fills it from a list of words. */
export function NumberNames({ label, names, typed, onChange }: Props): ReactNode {
  const chosen = names.findIndex(({ value }) => value === readNumber(typed || '0'));
  return (
    <select
      className="input"
      aria-label={`In words: ${label}`}
      value={chosen}
      onChange={({ target }) => onChange(String(names[Number(target.value)]?.value))}
    >
      {names.map(({ name, value }, index) => (
        <option key={name} value={index}>
          {index === chosen ? name : `${name} (${formatSigned(value)})`}
        </option>
      ))}
      {chosen < 0 && <option value={-1}>Other</option>}
    </select>
  );
}
