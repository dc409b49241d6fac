import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const digest = (text: string): Buffer => hash('sha256', text, 'buffer');

/**
 * Other pages in the user's browser can reach loopback too. The token keeps them out, the Host
 * check stops DNS rebinding, and the Origin check stops a socket opened by a foreign page.
 */
export function isAdmitted(
  { url = '', headers }: Pick<IncomingMessage, 'url' | 'headers'>,
  host: string,
  token: string,
): boolean {
  return (
    headers.host === host &&
    (headers.origin === undefined || headers.origin === `http://${host}`) &&
    timingSafeEqual(digest(url.slice(0, token.length + 2)), digest(`/${token}/`))
  );
}
