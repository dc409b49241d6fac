import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Chart } from '#shared/rules/chart.ts';
import { chartPath } from '#renderer/features/charts/index.ts';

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
      selectFirstOptionOnChange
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
