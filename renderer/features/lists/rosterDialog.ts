import type { ComponentType } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { ListQuery } from '#shared/model/list.ts';
import { Signal } from '#renderer/core/signal.ts';
import { systemViews } from '#renderer/systems/registry.ts';
import { listPath } from '#renderer/ui/navigation.ts';

export interface RosterToolProps {
  /** What the roster shows now. */
  query: ListQuery;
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
