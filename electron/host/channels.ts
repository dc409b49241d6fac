// What each window may ask and hear. Both hosts give a window one of these, never the core itself.
import type { CommandName } from '#shared/contract/index.ts';
import {
  type CoreEvent,
  OPEN_PLAYER_SCREEN,
  type Reply,
  type Request,
} from '#shared/contract/messages.ts';
import type { Core } from './core.ts';

export interface Channel {
  call(request: Request): Promise<Reply>;
  /** Gives the function that stops the listening. */
  listen(listener: (event: CoreEvent) => void): () => void;
  /** The command behind the addresses of pictures, and whether the window may cache its answers. */
  pictures: { command: 'picture.get' | 'players.screenPicture'; areKept: boolean };
}

function listenTo(core: Core, listener: (event: CoreEvent) => void): () => void {
  core.on('event', listener);
  return () => core.off('event', listener);
}

/** `openPlayerScreen` gives an address where the page has to open the window itself. */
export function gameMasterChannel(core: Core, openPlayerScreen: () => string | null): Channel {
  return {
    call: async (request) =>
      request.command === OPEN_PLAYER_SCREEN
        ? { ok: true, value: openPlayerScreen() }
        : core.call(request),
    listen: (listener) => listenTo(core, listener),
    pictures: { command: 'picture.get', areKept: true },
  };
}

const FOR_PLAYERS = new Set<string>([
  'players.screen',
  'players.screenPicture',
  'players.screenTile',
] satisfies CommandName[]);

/** One answer for every failure, since the core's own may name the campaign's file. */
const REFUSED: Reply = {
  ok: false,
  error: { code: 'refused', message: 'The player screen shows only what is sent to it.' },
};

export function playerChannel(core: Core): Channel {
  return {
    async call({ command, input }) {
      const reply = FOR_PLAYERS.has(command) && (await core.call({ command, input }));
      return reply && reply.ok ? { ok: true, value: reply.value } : REFUSED;
    },
    // The core's events name files and jobs. Players learn only that it is time to look again.
    listen: (listener) =>
      listenTo(core, ({ type }) => type !== 'progress' && listener({ type: 'changed' })),
    pictures: { command: 'players.screenPicture', areKept: false },
  };
}
