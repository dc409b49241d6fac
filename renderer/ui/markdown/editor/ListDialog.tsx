import { Button, Modal } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { type Kind, KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import type { Column } from '#shared/model/list.ts';
import { buildQuery, canBeListed, type ListChoices, TESTS } from '#shared/queries/build.ts';
import { type Field, optionsFrom } from '#shared/rules/form/field.ts';
import { answerOf, type Typed } from '#shared/rules/form/typed.ts';
import { useRead } from '#renderer/core/reads.ts';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { Prose } from '../Prose.tsx';

const PREVIEW_DELAY = 200;

interface Answers {
  show: string;
  kind?: Kind;
  folder?: string;
  tag?: string;
  inside: number[];
  linksHere: boolean;
  where?: string;
  test: keyof typeof TESTS;
  value?: string;
  sort?: string;
  order: string;
  limit?: unknown;
  columns?: string[];
}

function fieldsFor(columns: Column[], { show, where, sort }: Record<string, Typed>): Field[] {
  const options = columns.map(({ key, label }) => ({ value: key, label }));
  const column = { type: 'choice', options, optional: true } as const;
  const choice = (key: string, label: string, labels: Record<string, string>): Field => ({
    key,
    label,
    type: 'choice',
    options: optionsFrom(labels),
  });
  const kinds = KIND_IDS.map((value) => ({ value, label: KINDS[value].name }));
  const fields: (Field | false)[] = [
    choice('show', 'Show', { list: 'A list', table: 'A table', tasks: 'Open tasks' }),
    { key: 'kind', label: 'Kind', type: 'choice', options: kinds, optional: true, hint: 'Any' },
    { key: 'folder', label: 'In the folder', type: 'text', hint: 'Any' },
    { key: 'tag', label: 'With the tag', type: 'text', hint: 'Any' },
    { key: 'inside', label: 'Inside', type: 'entries', kinds: ['realm', 'place'], several: false },
    { key: 'linksHere', label: 'Linking to this entry', type: 'flag' },
    { key: 'where', label: 'Only where', ...column, hint: 'No condition' },
    Boolean(where) && choice('test', 'Condition', TESTS),
    Boolean(where) && { key: 'value', label: 'Value', type: 'text' },
    { key: 'sort', label: 'Sort by', ...column, hint: 'Name' },
    Boolean(sort) && choice('order', 'Order', { up: 'Lowest first', down: 'Highest first' }),
    { key: 'limit', label: 'At most', type: 'number', min: 1, max: 1000, hint: 'All' },
    show === 'table' && {
      key: 'columns',
      label: 'Columns',
      type: 'list',
      item: { label: 'Column', ...column, hint: 'Choose' },
    },
  ];
  return fields.filter((field) => field !== false);
}

function choicesOf(answers: Answers, columns: Column[]): ListChoices {
  const { show, where, test, value, sort, order, limit } = answers;
  const columnOf = (key?: string): Column | undefined => columns.find((each) => each.key === key);
  const [tested, sorted] = [columnOf(where), columnOf(sort)];
  return {
    ...answers,
    tasks: show === 'tasks',
    inside: undefined,
    columns: answers.columns?.flatMap((key) => columnOf(key) ?? []) ?? [],
    condition: tested && value ? { column: tested, test, value } : undefined,
    sort: sorted && { column: sorted, descending: order === 'down' },
    limit: typeof limit === 'number' ? Math.max(1, Math.round(limit)) : undefined,
  };
}

interface ListDialogProps {
  onInsert(lines: string[]): void;
  onClose(): void;
}

/** Builds a live list from choices, and shows what it finds. */
export function ListDialog({ onInsert, onClose }: ListDialogProps): ReactNode {
  const [typed, setTyped] = useState<Record<string, Typed>>({});
  const list = KINDS[(typed.kind as Kind | undefined) || 'note'].list;
  const columns =
    useRead('table.columns', { list }, { keep: true }).data?.filter(canBeListed) ?? [];
  const fields = fieldsFor(columns, typed);
  const answers = answerOf({ type: 'group', label: '', fields }, typed) as Answers;
  const refs = useRead('link.targets', { ids: answers.inside }).data?.refs;
  const chosen = answers.inside.map((id) => ({ id, name: refs?.[id]?.name ?? '' }));
  const query = buildQuery({ ...choicesOf(answers, columns), inside: chosen[0] });
  const lines = ['```dataview', ...query, '```'];
  const [preview] = useDebouncedValue(lines.join('\n'), PREVIEW_DELAY);

  return (
    <Modal opened size={760} title="Insert a list" returnFocus={false} onClose={onClose}>
      <div className="stack">
        <p className="muted">The list keeps itself up to date. Players see only what they know.</p>
        <div className="form">
          {fields.map((field) => (
            <FormField
              key={field.key}
              field={field}
              typed={typed[field.key]}
              chosen={chosen}
              onChange={(next) => setTyped({ ...typed, [field.key]: next })}
            />
          ))}
        </div>
        <section className="list-preview" aria-label="Preview" tabIndex={0}>
          <div inert>
            {answers.linksHere ? (
              <p className="muted">
                The entries that link here are listed once the list is in place.
              </p>
            ) : (
              <Prose text={preview} />
            )}
          </div>
        </section>
        <div className="row">
          <span className="grow" />
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button onClick={() => onInsert(lines)}>Insert</Button>
        </div>
      </div>
    </Modal>
  );
}
