import { OPEN_PLAYER_SCREEN } from '#shared/contract/messages.ts';
import { send } from '#renderer/core/connection.ts';
import { act, complain } from '#renderer/core/writes.ts';

export async function openPlayerScreen(): Promise<void> {
  const reply = await send({ command: OPEN_PLAYER_SCREEN, input: {} });
  if (!reply.ok) complain(reply.error.message);
  // Without an opener, the new page has no way back into this one.
  else if (typeof reply.value === 'string')
    window.open(reply.value, '_blank', 'popup,noopener,noreferrer,width=960,height=540');
}

export const clearScreen = (): unknown => act('screen.clear', {});
