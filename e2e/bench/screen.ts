import type { Browser, Page } from '@playwright/test';
import { range } from 'es-toolkit';
import sharp from 'sharp';
import { printPath } from '#renderer/features/print/paths.ts';
import { viewPath } from '#renderer/features/relations/paths.ts';
import { withCore } from './campaign.ts';
import { makeBoard } from './core.ts';
import { type Figures, medianOf } from './measure.ts';
import { askFromPage, longestTask, openApp, timeAction, untilSimulated } from './page.ts';

const REPEATS = 5;

/** A backup takes one of the cores for a while, so it gets a row of its own and is kept out of the rest. */
async function backedUp(page: Page, occasion: string) {
  for (;;) {
    const { value } = await askFromPage(page, 'backup.list', {});
    if (!value.busy && value.backups.some((backup) => backup.occasion === occasion)) return;
    await page.waitForTimeout(500);
  }
}

const keystroke = (page: Page) =>
  timeAction(page, { target: '.cm-content', value: 'x', watch: '.status', until: 'Saved' });

/** Ways to time what happens on a page. Each adds a row to `times`. */
function stopwatch(page: Page) {
  const times: Figures = {};
  const repeat = async (name: string, once: (index: number) => Promise<number>) => {
    times[name] = await medianOf(REPEATS, async (index) => {
      await page.waitForTimeout(100);
      return once(index);
    });
  };
  const go = (address: string) => page.evaluate((hash) => (location.hash = hash), address);
  const repeatOpening = (name: string, target: string, watch: string, includes?: string) =>
    repeat(name, async () => {
      await go('#/trash');
      await page.getByRole('heading', { name: 'Trash', exact: true }).waitFor();
      return timeAction(page, { target, watch, includes });
    });
  return { times, repeat, go, repeatOpening };
}

async function timeActions(
  page: Page,
  { words, npcs, hub, faction, realm, encounter, list },
): Promise<Figures> {
  const { times, repeat, go, repeatOpening } = stopwatch(page);
  const link = (screen: string) => `#/${screen}`;
  const FIRST_NAME = '.grid [role=rowheader]';

  await repeatOpening('Open the roster', link('roster'), FIRST_NAME);
  await repeat('Sort the roster', (index) =>
    timeAction(page, {
      target: `[title="Sort by ${['Life', 'Realm', 'Power', 'Age', 'Faction'][index]}"]`,
      watch: '.grid .body',
    }),
  );
  await repeat('Filter the roster by a letter', (index) =>
    timeAction(page, {
      target: '[aria-label="Filter by name"]',
      value: 'abcde'[index],
      watch: '.grid .body',
    }),
  );
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await page.hover('.grid');
  times['Longest task while scrolling the roster'] = await longestTask(page, async () => {
    for (let step = 0; step < 60; step += 1)
      await page.mouse.wheel(0, step % 10 === 9 ? 200_000 : 240);
  });

  const sheets = await page
    .locator(`${FIRST_NAME} a`)
    .evaluateAll((links) => links.map((one) => one.getAttribute('href')));
  await go(String(sheets[10]));
  await page.waitForSelector('article h1');
  await repeat('Open a character sheet', (index) =>
    timeAction(page, { target: String(sheets[index + 1]), watch: 'article h1' }),
  );
  await page.getByRole('button', { name: 'Edit the sheet: Sicarius' }).click();
  await page.waitForSelector('[aria-label="Might"]');
  await repeat('Change a stat, until LIF shows it', (index) =>
    timeAction(page, {
      target: '[aria-label="Might"]',
      value: String(200 + index),
      watch: '.condition .figure',
    }),
  );
  await repeat('Undo or redo', (index) =>
    timeAction(page, {
      target: `[aria-label^="${index % 2 ? 'Redo' : 'Undo'}:"]`,
      watch: '.condition .figure',
    }),
  );
  await page.getByRole('textbox', { name: 'Notes' }).press('ControlOrMeta+End');
  await page.waitForSelector('.cm-focused');
  await repeat('Save a keystroke', () => keystroke(page));
  await askFromPage(page, 'backup.start', {});
  await repeat('Save a keystroke as a backup begins', () => keystroke(page));
  await backedUp(page, 'request');
  times['Longest task while typing notes'] = await longestTask(page, () =>
    page.keyboard.type(words.slice(0, 12).join(' '), { delay: 30 }),
  );

  await page.keyboard.press('ControlOrMeta+k');
  await repeat('Search for a word', async (index) => {
    await page.fill('.palette input', 'zzzzzz');
    await page.getByText('Nothing matches.').waitFor();
    return timeAction(page, {
      target: '.palette input',
      value: words[index],
      watch: '#palette-choices',
    });
  });
  await page.keyboard.press('Escape');

  await repeatOpening('Open the hub', `#/entry/${hub}`, '[aria-label=Backlinks]');
  await repeatOpening('Open a note with a live list', `#/entry/${list}`, '.prose tbody');
  const graph = `#${viewPath('graph', faction)}`;
  await repeatOpening('Open a faction’s graph', graph, '[aria-label="Entries in the graph"] a');
  await repeatOpening('Open the timeline', link('timeline'), 'main', 'Births');
  await repeatOpening('Open the realms', link('realms'), '.spectrum a');
  await repeatOpening('Open the audit', link('audit'), 'main tbody');
  await repeatOpening(
    `Lay out ${npcs.length} sheets to print`,
    `#${printPath({ document: 'sheets', ids: npcs })}`,
    '.paper',
  );

  // The sheets to print would be laid out again.
  await go('#/trash');
  const pane = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await repeat('Show the folder tree', async () => {
    await pane('Kinds');
    await page.getByRole('treeitem', { name: 'NPCs' }).waitFor();
    return timeAction(page, { target: 'nav .switch button:first-child', watch: '[role=tree]' });
  });
  // The entries that were shown have opened their folders.
  await pane('Fold all');
  await page.getByRole('treeitem', { name: 'Folder 1', exact: true, expanded: false }).waitFor();
  await repeat('Open a folder', (index) =>
    timeAction(page, {
      target: `[role=treeitem][aria-label="Folder ${REPEATS - index}"]`,
      watch: '[role=tree]',
    }),
  );

  await go(`#/entry/${realm}`);
  await page.getByLabel('C/O level').fill('1');
  const skills = '[aria-label="Skills that would change"]';
  await page.waitForSelector(skills);
  await repeat('What if', (index) =>
    timeAction(page, { target: '.level-slider', value: String(10 + index), watch: skills }),
  );
  await page.getByRole('button', { name: 'Cancel' }).click();
  const marker = page.getByLabel('Day to show');
  const today = Number(await marker.inputValue());
  await marker.fill(String(today + 40));
  await page.waitForSelector(skills);
  await repeat('Forecast a realm for another day', (index) =>
    timeAction(page, {
      target: '.day-marker [type=range]',
      value: String(today + 40 * (index + 2)),
      watch: skills,
    }),
  );

  await go(`#/entry/${encounter}`);
  const simulate = page.getByRole('button', { name: 'Simulate' });
  await simulate.click();
  const began = performance.now();
  await page.waitForFunction(() => document.body.textContent.includes('From 10,000 fights'), null, {
    polling: 20,
    timeout: 120_000,
  });
  times['Simulate 10,000 fights, five a side'] = performance.now() - began;
  await untilSimulated(page);
  times['… and as many with one foe fewer, and one more'] = performance.now() - began;
  return times;
}

/** Entries with pages of their own. They go in another copy, since a user's system changes every list. */
async function addPages(call, { npcs, words, hub }) {
  const room = (index: number) =>
    `## Room ${index}\n\n${words.join(' ')} [[#${hub}]] 2d6+1\n\n> [!secret]\n> A trap.\n`;
  const [note, map] = await call('entry.create', {
    entries: [
      { kind: 'note', name: 'Dungeon', body: range(300).map(room).join('\n') },
      { kind: 'map', name: 'Coast' },
    ],
  });
  const create = { width: 2000, height: 2000, channels: 3, background: 'tan' } as const;
  const picture = await sharp({ create }).png().toBuffer();
  await call('picture.set', { id: map, base64: picture.toString('base64') });
  for (const index of range(100)) {
    const place = { x: (index % 10) / 10, y: Math.floor(index / 10) / 10 };
    await call('pin.add', { mapId: map, ...place, targetId: npcs[index % npcs.length] });
  }
  const system = await call('ownSystem.start', { from: 'd20' });
  await call('ownSystem.giveSheet', { id: system, sheet: 'creature', ids: [npcs[0]] });
  return { note, map, system, board: await makeBoard(call) };
}

async function timePages(campaign, browser: Browser, file: string): Promise<Figures> {
  const { note, map, system, board } = await withCore(file, (call) => addPages(call, campaign));
  const { page, close } = await openApp(browser, file);
  await backedUp(page, 'opening');
  const { times, repeat, repeatOpening } = stopwatch(page);
  await repeatOpening('Open a board of 200 entries', `#/entry/${board}`, '.board-frame .title');
  await repeatOpening('Open a map with 100 pins', `#/entry/${map}`, '.map-pin');
  const block = `.stat-block[data-system="${system}"]`;
  await repeatOpening('Open a sheet of a user’s system', `#/entry/${campaign.npcs[0]}`, block);
  await repeatOpening('Open a note of 300 rooms', `#/entry/${note}`, '.cm-content');
  await page.getByRole('textbox', { name: 'Notes' }).press('ControlOrMeta+End');
  await repeat('Save a keystroke in it', () => keystroke(page));
  await close();
  return times;
}

export async function timeScreens(campaign, browser: Browser): Promise<Figures> {
  const pages = await campaign.onCopy((file) => timePages(campaign, browser, file));
  return campaign.onCopy(async (file) => {
    const toSheet = await medianOf(3, async (run) => {
      const app = await openApp(browser, file, `#/entry/${campaign.npcs[run]}`, '.stat-block');
      await app.close();
      return app.ms;
    });
    const { page, close } = await openApp(browser, file);
    await backedUp(page, 'opening');
    const times = await timeActions(page, campaign);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return {
      'Start, straight to a character sheet': toSheet,
      ...times,
      ...pages,
      'The page’s heap after all that, MB': usedSize / 2 ** 20,
      'Peak memory of the core and its host, MB': await close(),
    };
  });
}
