import { join } from 'node:path';

/** The built script and styles of an exported site. This file and its bundle both lie two folders down. */
export const SITE_FOLDER = join(import.meta.dirname, '../../dist/site');
