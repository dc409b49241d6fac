// The shell's decisions, as functions that run without Electron.
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { attempt } from 'es-toolkit';

export const SCHEME = 'app';
const HOST = 'arbiter';
export const APP_URL = `${SCHEME}://${HOST}/`;

/** Node gives every URL of our scheme the origin "null", so the parts are compared instead. */
export function isAppUrl(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

export function mayOpenOutside(address: string): boolean {
  return ['http:', 'https:', 'mailto:'].includes(URL.parse(address)?.protocol ?? '');
}

export function reachesNetwork(address: string): boolean {
  return ['http:', 'https:', 'ws:', 'wss:', 'ftp:'].includes(URL.parse(address)?.protocol ?? '');
}

/** The file that an app URL stands for, unless it lies outside the folder. */
export function servedFile(address: string, folder: string): string | undefined {
  if (!isAppUrl(address)) return undefined;
  const [, path] = attempt(() => decodeURIComponent(new URL(address).pathname));
  if (path === null || path.includes('\0')) return undefined;
  const file = join(folder, path === '/' || path === '' ? 'index.html' : path);
  const inside = relative(folder, file);
  return inside === '' || inside.split(sep)[0] === '..' || isAbsolute(inside) ? undefined : file;
}

/** Unpackaged, the first plain argument is the app's own folder. */
export function campaignInArguments(
  argv: string[],
  unpackaged: boolean,
  folder: string,
): string | undefined {
  const file = argv.slice(1).filter((argument) => !argument.startsWith('-'))[unpackaged ? 1 : 0];
  return file && resolve(folder, file);
}
