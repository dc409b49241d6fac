import { navigate } from 'wouter/use-hash-location';
import { campaignSignal } from '#renderer/core/signal.ts';
import { listPath } from '#renderer/ui/navigation.ts';
import type { RosterTool } from '#renderer/core/feature.ts';

export const activeTool = campaignSignal<RosterTool | null>(null);

export function openRosterTool(tool: RosterTool): void {
  navigate(listPath('roster'));
  activeTool.set(tool);
}
