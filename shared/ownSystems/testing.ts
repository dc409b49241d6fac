import { parseDefinition } from './definition.ts';

/** A system of one character sheet with these fields. A string stands for a formula, and a number for a number field. */
export function systemOf(fields: Record<string, unknown>, sheet = {}, more = {}) {
  const written = Object.entries(fields).map(([id, field]) => ({
    id,
    label: id.toUpperCase(),
    ...(typeof field === 'string' ? { type: 'formula', formula: field } : {}),
    ...(typeof field === 'number' ? { type: 'number', initial: field } : {}),
    ...(typeof field === 'object' ? field : {}),
  }));
  const { sheets = [], ...rest } = more as { sheets?: object[] };
  return parseDefinition({
    format: 'arbiter-system',
    version: 1,
    id: 'tide',
    name: 'Tide',
    sheets: [
      {
        id: 'hero',
        label: 'Hero',
        for: ['character'],
        sections: [{ title: 'All', fields: written }],
        ...sheet,
      },
      ...sheets,
    ],
    ...rest,
  });
}
