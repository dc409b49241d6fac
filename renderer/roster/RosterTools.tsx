import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TableQuery } from '../../shared/model/table.ts';
import { useSignal } from '../core/signal.ts';
import { activeTool, ROSTER_TOOLS } from './tools.ts';

export function RosterTools({ query }: { query: TableQuery }): ReactNode {
  const active = useSignal(activeTool);
  return (
    <>
      {ROSTER_TOOLS.map((tool) => (
        <Button key={tool.label} variant="default" onClick={() => activeTool.set(tool)}>
          {tool.label}
        </Button>
      ))}
      {active && <active.Dialog query={query} onClose={() => activeTool.set(null)} />}
    </>
  );
}
