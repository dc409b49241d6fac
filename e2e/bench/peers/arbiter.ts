import type { Browser } from '@playwright/test';
import { openApp } from '../page.ts';
import { BACKLINK_PAGE, type Contender, expectCount, SEARCH_PAGE } from './contest.ts';

export function arbiter(browser: Browser, file: string, { hub, size }): Contender {
  let app;
  // Over a socket like the page's own, so the time runs from the page to the core and back.
  const ask = (command: string, input: object) =>
    app.page.evaluate(
      async (request) => {
        window.socket ??= await new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}${location.pathname}core`);
          socket.onopen = () => resolve(socket);
        });
        const start = performance.now();
        window.socket.send(JSON.stringify(request));
        const reply = await new Promise((resolve) => {
          window.socket.onmessage = ({ data }) => {
            const message = JSON.parse(data);
            if (message.reply) resolve(message.reply);
          };
        });
        if (!reply.ok) throw new Error(reply.error.message);
        return { ms: performance.now() - start, value: reply.value };
      },
      { id: 1, command, input },
    );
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
