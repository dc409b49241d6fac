import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListQuery } from '#shared/model/list.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { useInSight } from '#renderer/core/inSight.ts';
import { isFiltered } from './layouts.ts';
import { openExport, openImport } from '#renderer/features/transfer/dialogs.ts';
import { activeTool, ROSTER_TOOLS } from './rosterDialog.ts';

export function RosterTools({ query }: { query: ListQuery }): ReactNode {
  const active = useSignal(activeTool);
  const tools = useInSight(ROSTER_TOOLS);
  const chosen = isFiltered(query) ? { query } : undefined;
  return (
    <>
      {tools.map((tool) => (
        <Button key={tool.label} variant="default" onClick={() => activeTool.set(tool)}>
          {tool.label}
        </Button>
      ))}
      <Button variant="default" onClick={openImport}>
        Import…
      </Button>
      <Button variant="default" onClick={() => openExport({ format: 'csv', chosen })}>
        Export…
      </Button>
      {active && <active.Dialog query={query} onClose={() => activeTool.set(null)} />}
    </>
  );
}
