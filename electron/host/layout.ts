import { dirname, join } from 'node:path';

// Every Node bundle sits in dist/node.
const dist = dirname(import.meta.dirname);

export const APP_FOLDER = dirname(dist);
export const RENDERER_FOLDER = join(dist, 'renderer');
export const WORKER_FILE = join(dist, 'node', 'worker.js');
export const PRELOAD_FILE = join(dist, 'preload', 'preload.cjs');
