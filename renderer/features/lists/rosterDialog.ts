import { navigate } from 'wouter/use-hash-location';
import { Signal } from '#renderer/core/signal.ts';
import { listPath } from '#renderer/ui/navigation.ts';
import type { RosterTool } from '#renderer/core/feature.ts';

export const activeTool = new Signal<RosterTool | null>(null);

export function openRosterTool(tool: RosterTool): void {
  navigate(listPath('roster'));
  activeTool.set(tool);
}
