import { Button } from '@mantine/core';
import { IconFileExport, IconFileImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ListQuery } from '#shared/model/list.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { isFiltered } from './layouts.ts';
import { openExport, openImport } from '#renderer/features/transfer/index.ts';
import { activeTool } from './rosterDialog.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';

export function RosterTools({ query }: { query: ListQuery }): ReactNode {
  const active = useSignal(activeTool);
  const isRoster = query.list === 'roster';
  const tools = useSlot('rosterTools').filter(() => isRoster);
  const chosen = isFiltered(query) || !isRoster ? { query } : undefined;
  return (
    <>
      {tools.map((tool) => (
        <Button key={tool.label} variant="subtle" color="gray" onClick={() => activeTool.set(tool)}>
          {tool.label}
        </Button>
      ))}
      <div className="row list-tools">
        <Button
          variant="subtle"
          color="gray"
          title="Import"
          leftSection={<IconFileImport size={16} />}
          onClick={openImport}
        >
          Import…
        </Button>
        <Button
          variant="subtle"
          color="gray"
          title="Export"
          leftSection={<IconFileExport size={16} />}
          onClick={() => openExport({ format: 'csv', chosen })}
        >
          Export…
        </Button>
      </div>
      {active && <active.Dialog query={query} onClose={() => activeTool.set(null)} />}
    </>
  );
}
