// Set up as its "Performance" page advises: the Vanilla theme, no "Recent" tab and few open tiddlers.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { HUB, type Note } from '../content.ts';
import { runScript, startServer } from '../measure.ts';
import { visit } from '../page.ts';
import { BACKLINK_PAGE, type Contender, expectCount, SEARCH_PAGE } from './contest.ts';
import { requirePeer } from './install.ts';

const program = () => requirePeer.resolve('tiddlywiki/tiddlywiki.js');

function writeWiki(folder: string, notes: Note[], plugins: string[]) {
  mkdirSync(join(folder, 'tiddlers'), { recursive: true });
  const info = { plugins, themes: ['tiddlywiki/vanilla'] };
  writeFileSync(join(folder, 'tiddlywiki.info'), JSON.stringify(info));
  const settings = [
    { name: '$:/theme', text: '$:/themes/tiddlywiki/vanilla' },
    { name: '$:/DefaultTiddlers', text: `[[${HUB}]]` },
  ];
  for (const [index, { name, text }] of [...notes, ...settings].entries())
    writeFileSync(join(folder, 'tiddlers', `${index}.tid`), `title: ${name}\n\n${text}`);
}

function contender(browser: Browser, notes: Note[], start, save): Contender {
  let tab;
  const filter = (text: string, given: string) =>
    tab.page.evaluate(
      ([source, value]) => {
        const began = performance.now();
        const widget = $tw.rootWidget.makeFakeWidgetWithVariables({ given: value });
        const { length } = $tw.wiki.filterTiddlers(source, widget);
        return { ms: performance.now() - began, length };
      },
      [text, given],
    );
  return {
    async open() {
      tab = await visit(browser, start, '.tc-tiddler-body p');
      return tab.ms;
    },
    async search(word) {
      // The filter of its own search box, without the sorting.
      const { ms, length } = await filter(`[!is[system]search<given>limit[${SEARCH_PAGE}]]`, word);
      expectCount('Hits', length, 1);
      return ms;
    },
    async backlinks() {
      const { ms, length } = await filter('[<given>backlinks[]]', HUB);
      expectCount('Backlinks', length, Math.max(BACKLINK_PAGE, notes.length - 1));
      return ms;
    },
    save: (text) => save(tab.page, { title: notes[1].name, text }),
    close: async () => tab?.close(),
  };
}

/** One HTML file, which a save writes anew. Carrying it from the page to the disk is not counted. */
export function singleFile(browser: Browser, folder: string, notes: Note[]): Contender {
  writeWiki(folder, notes, []);
  runScript(program(), folder, '--render', '$:/core/save/all', 'index.html', 'text/plain');
  const file = join(folder, 'output/index.html');
  const start = async () => ({ url: pathToFileURL(file).href, stop() {} });
  return contender(browser, notes, start, async (page, tiddler) => {
    const rendering = await page.evaluate((fields) => {
      const began = performance.now();
      $tw.wiki.addTiddler(fields);
      $tw.wiki.renderTiddler('text/plain', '$:/core/save/all');
      return performance.now() - began;
    }, tiddler);
    const bytes = readFileSync(file);
    const began = performance.now();
    writeFileSync(file, bytes, { flush: true });
    return rendering + performance.now() - began;
  });
}

/** Its Node.js server, which acknowledges a save before the file is written and never syncs it. */
export function onNode(browser: Browser, folder: string, notes: Note[]): Contender {
  writeWiki(folder, notes, ['tiddlywiki/tiddlyweb', 'tiddlywiki/filesystem']);
  const start = () => startServer(program(), folder, '--listen', 'port=0');
  return contender(browser, notes, start, (page, tiddler) =>
    page.evaluate(async (fields) => {
      const began = performance.now();
      await new Promise((resolve, reject) =>
        $tw.syncadaptor.saveTiddler(new $tw.Tiddler(fields), (error) =>
          error ? reject(new Error(error)) : resolve(),
        ),
      );
      return performance.now() - began;
    }, tiddler),
  );
}
