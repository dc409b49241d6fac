// The player screen's page. It shares no screen, store or shortcut with the game master's.
import '#renderer/core/configureZod.ts';
import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import '#renderer/ui/look.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { noop } from 'es-toolkit';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { connected } from '#renderer/core/connection.ts';
import { queryClient } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { PlayerView } from './PlayerView.tsx';

function PlayerWindow(): ReactNode {
  return (
    <main className="player-window">
      <h1>Player screen</h1>
      <PlayerView />
      {!useSignal(connected) && (
        <p role="status">Arbiter has stopped. Once it runs again, open the player screen anew.</p>
      )}
    </main>
  );
}

/** A browser drops the lock whenever the page is hidden. The desktop app denies it, and holds its own. */
function keepDisplayAwake(): void {
  if (!document.hidden) navigator.wakeLock.request().catch(noop);
}
document.addEventListener('visibilitychange', keepDisplayAwake);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <PlayerWindow />
    </QueryClientProvider>
  </StrictMode>,
);
keepDisplayAwake();
