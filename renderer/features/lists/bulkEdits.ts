import { type List, subjectOf } from '#shared/model/kinds.ts';
import type { Column } from '#shared/model/list.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Charts } from '#shared/rules/chart.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import { call } from '#renderer/core/connection.ts';
import { tell } from '#renderer/core/writes.ts';

/** One thing that can be set on many entries from a line of text. */
export interface BulkEdit {
  label: string;
  example?: string;
  apply(ids: number[], text: string): Promise<unknown>;
}

function setField(ids: number[], name: string, value: string): Promise<unknown> {
  return call('field.set', { ids, name, value });
}

export function bulkEdits(
  list: List,
  columns: Column[],
  systems: RuleSystem[],
  charts: Charts,
): BulkEdit[] {
  const subject = subjectOf(list);
  return [
    { label: 'Add a tag', apply: (ids, tag) => call('entry.tag', { ids, add: [tag] }) },
    { label: 'Remove a tag', apply: (ids, tag) => call('entry.tag', { ids, remove: [tag] }) },
    // A value is typed here as it is in a roster file, and read by the same code.
    ...systems.flatMap(({ id: system, sheets }) =>
      ((subject && sheets[subject]?.csv) || []).map((column): BulkEdit => ({
        label: `Set ${column.sets ?? column.header}`,
        example: column.example,
        async apply(ids, text) {
          if (text === '') throw new Refusal(`Type a value for ${column.header}.`);
          await call('sheet.update', { ids, system, patch: column.read(text, tell, charts) });
        },
      })),
    ),
    ...columns
      .filter(({ key }) => key.startsWith('field.'))
      .map(({ label }): BulkEdit => ({
        label: `Set the field ${label}`,
        apply: (ids, value) => setField(ids, label, value),
      })),
    {
      label: 'Set a new field',
      example: 'Wage: 12 crowns',
      async apply(ids, text) {
        const [name = '', ...value] = text.split(':');
        if (value.length === 0) throw new Refusal('Write the field as "Name: value".');
        await setField(ids, name, value.join(':').trim());
      },
    },
  ];
}
