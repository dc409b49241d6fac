import type { Browser } from '@playwright/test';
import { askFromPage, openApp } from '../page.ts';
import { BACKLINK_PAGE, type Contender, expectCount, SEARCH_PAGE } from './contest.ts';

export function arbiter(browser: Browser, file: string, { hub, size }): Contender {
  let app;
  const ask = (command: string, input: object) => askFromPage(app.page, command, input);
  return {
    async open() {
      app = await openApp(browser, file);
      return app.ms;
    },
    async search(text) {
      const { ms, value } = await ask('search', { text, limit: SEARCH_PAGE });
      expectCount('Hits', value.length, 1);
      return ms;
    },
    async backlinks() {
      const { ms, value } = await ask('link.backlinks', { id: hub, limit: BACKLINK_PAGE });
      expectCount('Backlinks', value.total, size - 1);
      return ms;
    },
    save: async (body) => (await ask('entry.update', { id: hub + 1, set: { body } })).ms,
    close: async () => app?.close(),
  };
}
