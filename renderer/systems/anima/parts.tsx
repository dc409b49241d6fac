import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Chart } from '#shared/rules/chart.ts';
import { chartPath } from '#renderer/features/charts/index.ts';
import { addRow, type RowColumn, Rows } from '#renderer/ui/sheet/Rows.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

/** Adds a row of a catalogue to a list. */
export function Catalogue({
  label,
  names,
  onPick,
}: {
  label: string;
  names: readonly string[];
  onPick(name: string): unknown;
}): ReactNode {
  return (
    <Select
      aria-label={label}
      placeholder={label}
      searchable
      limit={100}
      data={names}
      value={null}
      nothingFoundMessage="Not in the catalogue"
      comboboxProps={{ keepMounted: false }}
      onChange={(name) => name && void onPick(name)}
    />
  );
}

export function ChartLink({ chart }: { chart: Chart }): ReactNode {
  return <a href={`#${chartPath(chart.id)}`}>{chart.title}</a>;
}

interface Picked {
  name: string;
  order: number;
}

interface PickedProps {
  title: string;
  noun: string;
  /** Names the box that searches the catalogue. */
  search: string;
  list: SheetEditor<Record<string, Picked>>;
  names: readonly string[];
  columns?: RowColumn<Picked>[];
  children?: ReactNode;
}

/** A list whose rows are only names out of a catalogue. */
export function PickedRows({ search, names, columns = [], ...props }: PickedProps): ReactNode {
  const add = (name: string): unknown => addRow(props.list, { name });
  return (
    <Rows
      {...props}
      empty="None yet."
      tools={<Catalogue label={search} names={names} onPick={add} />}
      columns={[{ label: 'Name', cell: ({ name }) => name }, ...columns]}
    />
  );
}
