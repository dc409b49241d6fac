import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { extractLinks, extractText, getDocumentProxy, getMeta } from 'unpdf';
import { type App, expect } from './app.ts';

export const SCREEN = 'At the table';

/** Opens the player screen. Over a browser's wire, all that reaches it is added to `traffic`. */
export async function openPlayerScreen(app: App, traffic: string[] = []) {
  const tv = await app.session.playerWindow(() => app.button('Open its window').click());
  await tv.waitForLoadState();
  tv.on('pageerror', (error) => app.faults.push(error.message));
  tv.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => traffic.push(String(payload))),
  );
  tv.on(
    'response',
    (response) =>
      void response.text().then(
        (body) => traffic.push(body),
        () => {},
      ),
  );
  // The listeners came too late for the first load.
  await tv.reload();
  return tv;
}

/** Picks on the print screen, by the words on its controls. */
export async function order(app: App, document: string, ...choices: string[]) {
  await app.box('Document').selectOption({ label: document });
  for (const name of choices) {
    await app.page.getByRole('radiogroup').getByText(name, { exact: true }).click();
    await expect(app.page.getByRole('radio', { name, exact: true })).toBeChecked();
  }
}

export async function printed(app: App) {
  const path = join(app.home, `${randomUUID()}.pdf`);
  await expect(app.page.getByRole('article', { name: 'Preview' })).toBeVisible();
  await app.session.savePdf(path);
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)));
  const pages = await Promise.all(range(pdf.numPages).map((index) => pdf.getPage(index + 1)));
  return {
    // The font has one glyph for two apostrophes, and the PDF maps it to the rarer.
    text: (await extractText(pdf, { mergePages: true })).text
      .replace(/\s+/g, ' ')
      .replaceAll('ʼ', '’'),
    title: (await getMeta(pdf)).info.Title,
    links: (await extractLinks(pdf)).links,
    /** In millimetres. */
    sizes: pages.map(({ view }) => view.slice(2).map((points) => Math.round((points * 25.4) / 72))),
  };
}
