import type { Browser, Page } from '@playwright/test';
import { median } from 'es-toolkit';
import { serve } from '../hosts.ts';

const REPEATS = 5;

interface Action {
  /** A selector to click, or to type into when there is a value. */
  target: string;
  value?: string;
  /** The action is over when this element's text has changed, or equals `until`, and the page is laid out. */
  watch: string;
  until?: string;
  /** Or when its text holds this. */
  includes?: string;
}

/** Timed inside the page, so that the driver's own round trips are left out. */
function timeAction(page: Page, action: Action): Promise<number> {
  return page.evaluate(async ({ target, value, watch, until, includes }) => {
    const text = () => document.querySelector(watch)?.textContent;
    const element = document.querySelector(target);
    const before = text();
    const start = performance.now();
    if (value === undefined) element.click();
    else if (element.isContentEditable) document.execCommand('insertText', false, value);
    else {
      Object.getOwnPropertyDescriptor(element.constructor.prototype, 'value').set.call(
        element,
        value,
      );
      element.dispatchEvent(new Event('input', { bubbles: true }));
    }
    const over = () => {
      if (includes) return text()?.includes(includes);
      return until ? text() === until : text() && text() !== before;
    };
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => over() && resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, action);
}

async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate(() => {
    window.longest = 0;
    const note = (list) =>
      (window.longest = Math.max(
        window.longest,
        ...list.getEntries().map((task) => task.duration),
      ));
    window.observer ??= new PerformanceObserver(note);
    window.observer.observe({ type: 'longtask' });
  });
  await work();
  await page.waitForTimeout(200);
  return page.evaluate(() => window.longest);
}

export async function timeScreens(browser: Browser, home: string, file: string, words: string[]) {
  const times: Record<string, number> = {};
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  const repeat = async (name: string, once: (index: number) => Promise<number>) => {
    const runs = [];
    for (let index = 0; index < REPEATS; index += 1) {
      runs.push(await once(index));
      await page.waitForTimeout(150);
    }
    times[name] = median(runs);
  };
  const link = (screen: string) => `nav a[href$="/${screen}"]`;
  const FIRST_NAME = '.grid [role=rowheader]';

  let host;
  await repeat('Start and open the campaign', async () => {
    await page.goto('about:blank');
    await host?.stop();
    const start = performance.now();
    host = await serve(home, file);
    await page.goto(host.url, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('.home-cards .card p'));
    return performance.now() - start;
  });
  await repeat('Open the roster', async () => {
    await page.click(link('trash'));
    return timeAction(page, { target: link('roster'), watch: FIRST_NAME });
  });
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
  const scrolling = await longestTask(page, async () => {
    for (let step = 0; step < 60; step += 1)
      await page.mouse.wheel(0, step % 10 === 9 ? 200_000 : 240);
  });

  await page.locator(`${FIRST_NAME} a`).nth(10).click();
  await page.waitForSelector('.side-list a.item');
  await repeat('Open a character sheet', (index) =>
    timeAction(page, { target: `.side-list a.item:nth-child(${index + 2})`, watch: 'article h1' }),
  );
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
  await page.getByRole('button', { name: 'Write' }).click();
  await page.waitForSelector('.cm-focused');
  await repeat('Save a keystroke', () =>
    timeAction(page, {
      target: '.cm-content',
      value: 'x',
      watch: '.status',
      until: 'Saved',
    }),
  );
  const typing = await longestTask(page, () =>
    page.keyboard.type(words.slice(0, 12).join(' '), { delay: 30 }),
  );

  await page.keyboard.press('Control+k');
  await repeat('Search for a word', async (index) => {
    await page.fill('.palette input', '0');
    await page.getByText('Nothing matches.').waitFor();
    return timeAction(page, {
      target: '.palette input',
      value: words[index],
      watch: '#palette-choices',
    });
  });
  await page.keyboard.press('Escape');

  await page.click(link('factions'));
  const hub = await page.getByRole('link', { name: 'Faction 1', exact: true }).getAttribute('href');
  await repeat('Open the entry that all link to', async () => {
    await page.click(link('factions'));
    await page.waitForSelector(`.grid a[href="${hub}"]`);
    return timeAction(page, { target: `.grid a[href="${hub}"]`, watch: '[aria-label=Backlinks]' });
  });

  const graph = await page.getByRole('link', { name: 'Show in the graph' }).getAttribute('href');
  await repeat('Open its graph', async () => {
    await page.evaluate((hash) => (location.hash = hash), hub);
    await page.waitForSelector(`a[href="${graph}"]`);
    return timeAction(page, {
      target: `a[href="${graph}"]`,
      watch: '[aria-label="Entries in the graph"] a',
    });
  });
  await repeat('Open the timeline', async () => {
    await page.click(link('trash'));
    return timeAction(page, { target: link('timeline'), watch: 'main', includes: 'Births' });
  });

  await page.click(link('realms'));
  await page.click('.spectrum a');
  await page.getByLabel('C/O level').fill('1');
  await page.waitForSelector('[aria-label="Skills that would change"]');
  await repeat('What if', (index) =>
    timeAction(page, {
      target: '.level-slider',
      value: String(10 + index),
      watch: '[aria-label="Skills that would change"]',
    }),
  );

  await page.close();
  await host.stop();
  return { times, longestTasks: { 'Scrolling the roster': scrolling, 'Typing notes': typing } };
}
