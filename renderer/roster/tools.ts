import type { ComponentType } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { TableQuery } from '../../shared/model/table.ts';
import { Signal } from '../core/signal.ts';
import { systemViews } from '../systems/registry.ts';
import { listPath } from '../ui/navigation.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';

export interface RosterToolProps {
  /** What the roster shows now. */
  query: TableQuery;
  onClose(): void;
}

export interface RosterTool {
  label: string;
  /** It brings people in, so it is offered in an empty campaign. */
  adds?: boolean;
  Dialog: ComponentType<RosterToolProps>;
}

export const ROSTER_TOOLS: RosterTool[] = [
  ...systemViews.flatMap((system) => system.rosterTools ?? []),
  { label: 'Import CSV', adds: true, Dialog: ImportDialog },
  { label: 'Export CSV', Dialog: ExportDialog },
];

export const activeTool = new Signal<RosterTool | null>(null);

export function openRosterTool(tool: RosterTool): void {
  navigate(listPath('roster'));
  activeTool.set(tool);
}
