import { MultiSelect } from '@mantine/core';
import { IconFilter, IconX } from '@tabler/icons-react';
import { union, uniq } from 'es-toolkit';
import { memo, type ReactNode, useState } from 'react';
import type { List } from '#shared/model/kinds.ts';
import type { Column, Filter } from '#shared/model/list.ts';
import { readFraction } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { ColumnMenu } from './ColumnMenu.tsx';
import { changeQuery, setColumns } from './layouts.ts';

interface FilterProps {
  list: List;
  column: Column;
  filter: Filter;
  onChange(filter: Filter | undefined): void;
}

function ChoiceFilter({ list, column, filter, onChange }: FilterProps): ReactNode {
  const [opened, setOpened] = useState(false);
  const chosen = (filter.anyOf ?? []).map(String);
  const { data } = useRead(
    'table.choices',
    { list, key: column.key },
    { enabled: opened || chosen.length > 0 },
  );
  const choices = data ?? [];
  const gone = chosen.filter((value) => !choices.some((choice) => String(choice.value) === value));
  return (
    <MultiSelect
      className="choice-filter"
      variant="unstyled"
      aria-label={`Filter by ${column.label}`}
      placeholder={chosen.length > 0 ? undefined : column.label}
      w={chosen.length > 0 ? undefined : 44 + 7.5 * column.label.length}
      maw={360}
      styles={{ inputField: { minWidth: 20, width: 20 } }}
      comboboxProps={{ width: 240, position: 'bottom-start', keepMounted: false }}
      searchable
      // The choices can arrive after the typing, and Enter should still take the first.
      selectFirstOptionOnChange={data !== undefined}
      limit={200}
      nothingFoundMessage="Nothing found"
      data={[
        ...choices.map(({ value, label }) => ({ value: String(value), label })),
        ...gone.map((value) => ({
          value,
          label: column.type === 'entry' ? `${column.label} with none` : value,
        })),
      ]}
      value={chosen}
      onFocus={() => setOpened(true)}
      onBlur={() => setOpened(false)}
      onChange={(values) =>
        onChange(
          values.length > 0
            ? { key: column.key, anyOf: column.type === 'entry' ? values.map(Number) : values }
            : undefined,
        )
      }
    />
  );
}

function Bound({
  label,
  hint,
  value,
  onChange,
}: {
  label: string;
  hint: string;
  value?: number;
  onChange(value?: number): void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  const invalid = Boolean(typed?.trim()) && typeof readFraction(typed ?? '') !== 'number';
  return (
    <input
      className="input number"
      aria-label={label}
      aria-invalid={invalid}
      title={invalid ? 'Type a number' : undefined}
      placeholder={hint}
      value={typed ?? value ?? ''}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        const number = readFraction(target.value);
        setTyped(target.value);
        onChange(typeof number === 'number' ? number : undefined);
      }}
    />
  );
}

function RangeFilter({ column, filter, onChange }: FilterProps): ReactNode {
  return (
    <div className="row range-filter">
      <abbr title={column.title}>
        <b>{column.label}</b>
      </abbr>
      <Bound
        label={`Least ${column.label}`}
        hint="from"
        value={filter.min}
        onChange={(min) => onChange({ ...filter, min })}
      />
      <Bound
        label={`Most ${column.label}`}
        hint="to"
        value={filter.max}
        onChange={(max) => onChange({ ...filter, max })}
      />
      {(!column.quickFilter || (filter.min ?? filter.max) !== undefined) && (
        <IconButton
          label={`Remove the ${column.label} filter`}
          icon={IconX}
          onClick={() => onChange(undefined)}
        />
      )}
    </div>
  );
}

interface Props {
  list: List;
  filters: Filter[] | undefined;
  columns: Column[];
  /** The keys of the columns on show, which a column joins when it is chosen to filter by. */
  shown: string[];
}

export const Filters = memo(function Filters({
  list,
  filters = [],
  columns,
  shown,
}: Props): ReactNode {
  const keys = uniq(
    [...columns.filter((column) => column.quickFilter), ...filters].map(({ key }) => key),
  );

  function control(key: string): ReactNode {
    const filter = filters.find((other) => other.key === key) ?? { key };
    // A saved view can name a skill or field that nobody has any more.
    const column = columns.find((other) => other.key === key) ?? {
      key,
      label: key,
      group: '',
      type: filter.anyOf ? 'text' : 'number',
    };
    const Control = column.type === 'number' || column.type === 'age' ? RangeFilter : ChoiceFilter;
    const replace = (next: Filter | undefined): void => {
      const all = filters.includes(filter) ? filters : [...filters, filter];
      changeQuery(list, {
        filters: all.flatMap((other) => (other === filter ? (next ?? []) : other)),
      });
    };
    return <Control key={key} list={list} column={column} filter={filter} onChange={replace} />;
  }

  return (
    <>
      {keys.map(control)}
      <ColumnMenu
        label="Filter"
        icon={IconFilter}
        columns={columns.filter(({ key }) => key !== 'name' && !keys.includes(key))}
        onPick={(key) => {
          changeQuery(list, { filters: [...filters, { key }] });
          setColumns(list, union(shown, [key]));
        }}
      />
    </>
  );
});
