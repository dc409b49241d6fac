import { dirname, join } from 'node:path';

// Every Node bundle sits in dist/node.
const dist = dirname(import.meta.dirname);

export const APP_FOLDER = dirname(dist);
export const RENDERER_FOLDER = join(dist, 'renderer');
export const WORKER_FILE = join(dist, 'node', 'worker.cjs');
export const PRELOAD_FILE = join(dist, 'preload', 'preload.cjs');
export const PLAYER_PRELOAD_FILE = join(dist, 'player-preload', 'preload.cjs');

/** The player screen's page, in the renderer's folder. */
export const PLAYER_PAGE = 'players.html';
