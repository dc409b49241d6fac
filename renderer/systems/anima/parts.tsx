import { Button, Select } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Chart } from '#shared/rules/chart.ts';
import { chartPath } from '#renderer/features/charts/index.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

/** A card for a part of the sheet that can be taken off again. */
export function PartCard({
  title,
  part,
  tools,
  children,
}: {
  title: string;
  part: SheetEditor<unknown>;
  tools?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const remove = (
    <IconButton label={`Remove: ${title}`} icon={IconX} onClick={() => part.set([], undefined)} />
  );
  return (
    <Card
      title={title}
      tools={
        <>
          {tools}
          {remove}
        </>
      }
    >
      {children}
    </Card>
  );
}

export function AddPart({
  part,
  children,
}: {
  part: SheetEditor<unknown>;
  children: string;
}): ReactNode {
  return (
    <Button variant="default" onClick={() => void part.set([], {})}>
      {children}
    </Button>
  );
}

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
