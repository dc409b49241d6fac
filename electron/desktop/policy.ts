// The shell's decisions, as functions that run without Electron.
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt, findKey } from 'es-toolkit';
import type { BrowserWindowConstructorOptions, Rectangle, Size } from 'electron';
import { PLAYER_PAGE } from '#electron/host/layout.ts';

/** The installers and the running app must agree on it, or the taskbar shows two Arbiters. */
export const APP_ID = 'games.arbiter.Arbiter';

export const SCHEME = 'app';
/** The player screen has an origin of its own, which stands in for the browser host's token. */
const HOSTS = { gameMaster: 'arbiter', players: 'players' };
export type Side = keyof typeof HOSTS;

export const APP_URL = `${SCHEME}://${HOSTS.gameMaster}/`;
export const PLAYER_URL = `${SCHEME}://${HOSTS.players}/${PLAYER_PAGE}`;

/** Node gives every URL of our scheme the origin "null", so the parts are compared instead. */
export function sideOf(address: string | undefined): Side | undefined {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${SCHEME}:` ? findKey(HOSTS, (host) => host === url.host) : undefined;
}

export function mayNavigate(from: string, to: string): boolean {
  return sideOf(to) !== undefined && sideOf(to) === sideOf(from);
}

/** Wayland neither tells a program where its windows are nor lets it place them. */
export function canPlaceWindows(ozonePlatform: string, sessionType: string | undefined): boolean {
  return (['', 'auto'].includes(ozonePlatform) ? sessionType : ozonePlatform) !== 'wayland';
}

/**
 * The player screen fills a display that the game master is not using. Where none is known to be
 * free, it is an ordinary window, so that it cannot cover theirs.
 */
export function playerPlacement(
  displays: { id: number; bounds: Rectangle }[],
  takenId: number | undefined,
): Partial<Rectangle> & { fullscreen?: true } {
  const free = takenId !== undefined && displays.find(({ id }) => id !== takenId);
  return free ? { ...free.bounds, fullscreen: true } : { width: 960, height: 540 };
}

/** A scaled laptop screen can be smaller than the least size that the screens are laid out for. */
export function windowSize({ width, height }: Size): BrowserWindowConstructorOptions {
  return {
    width: Math.min(1360, width),
    height: Math.min(860, height),
    minWidth: Math.min(1024, width),
    minHeight: Math.min(700, height),
  };
}

/** The core's thread runs from the files that packaging leaves beside the archive. */
export function outsideArchive(file: string): string {
  return file.replace(/(?<=[\\/]app\.asar)(?=[\\/])/, '.unpacked');
}

export function mayOpenOutside(address: string): boolean {
  return ['http:', 'https:', 'mailto:'].includes(URL.parse(address)?.protocol ?? '');
}

export function reachesNetwork(address: string): boolean {
  return ['http:', 'https:', 'ws:', 'wss:', 'ftp:'].includes(URL.parse(address)?.protocol ?? '');
}

/** The file that an app URL stands for, unless it lies outside the folder. */
export function servedFile(address: string, folder: string): string | undefined {
  if (!sideOf(address)) return undefined;
  const [, path] = attempt(() => decodeURIComponent(new URL(address).pathname));
  if (path === null || path.includes('\0')) return undefined;
  const file = join(folder, path === '/' || path === '' ? 'index.html' : path);
  const inside = relative(folder, file);
  return inside === '' || inside.split(sep)[0] === '..' || isAbsolute(inside) ? undefined : file;
}

/** Unpackaged, the first plain argument is the app's own folder. Linux desktops may pass a URL. */
export function campaignInArguments(
  argv: string[],
  unpackaged: boolean,
  folder: string,
): string | undefined {
  const file = argv.slice(1).filter((argument) => !argument.startsWith('-'))[unpackaged ? 1 : 0];
  if (!file) return undefined;
  const [, path] = attempt(() => fileURLToPath(file));
  return path ?? resolve(folder, file);
}
