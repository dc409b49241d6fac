import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { viewAsPlayers, ViewAsPlayersButton } from './ViewAsPlayers.tsx';

export const playerFeature: Feature = {
  topBarEnd: [ViewAsPlayersButton],
  actions: [{ label: 'View as players', run: viewAsPlayers }],
  playerShells: [onDemand(async () => (await import('./PlayerShell.tsx')).PlayerShell)],
};
