import type { ComponentType } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { TableQuery } from '../../shared/model/table.ts';
import { Signal } from '../core/signal.ts';
import { systemViews } from '../systems/registry.ts';
import { listPath } from '../ui/navigation.ts';

export interface RosterToolProps {
  /** What the roster shows now. */
  query: TableQuery;
  onClose(): void;
}

export interface RosterTool {
  label: string;
  /** It brings people in, so it is offered in an empty campaign. */
  adds?: boolean;
  /** It is offered only while this rule system is on. */
  system?: string;
  Dialog: ComponentType<RosterToolProps>;
}

export const ROSTER_TOOLS: RosterTool[] = systemViews.flatMap(({ id, rosterTools = [] }) =>
  rosterTools.map((tool) => ({ ...tool, system: id })),
);

export const activeTool = new Signal<RosterTool | null>(null);

export function openRosterTool(tool: RosterTool): void {
  navigate(listPath('roster'));
  activeTool.set(tool);
}
