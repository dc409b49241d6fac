import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { ARBITER, home } from './installed.ts';
import { startServer } from './measure.ts';

/** Times starting a program and loading its page until `ready` is on it, in a new tab with an empty cache. */
export async function visit(browser: Browser, start, ready: string) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  // The page notes the moment itself, so that the driver's polling is left out.
  await page.addInitScript((selector) => {
    window.readyAt = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} never appeared.`)), 120_000);
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        document.body.getBoundingClientRect();
        resolve(Date.now());
      });
      observer.observe(document, { subtree: true, childList: true });
    });
  }, ready);
  // A new tab starts processes of its own, which would take the cores from whatever is timed.
  await page.waitForTimeout(500);
  // Forking takes longer the more this process holds, so the time runs from when the program exists.
  const starting = start();
  const began = Date.now();
  const { url, stop } = await starting;
  await page.goto(url, { waitUntil: 'commit' });
  const ms = (await page.evaluate(() => window.readyAt)) - began;
  // As long as a user needs to reach for the mouse.
  await page.waitForTimeout(500);
  return { page, ms, close: () => page.close().then(stop) };
}

export function openApp(browser: Browser, file: string, screen = '', ready = '.home-cards') {
  // Or it would start on the tab that the last visit left open.
  rmSync(join(home, 'preferences.json'), { force: true });
  const start = async () => {
    const { url, stop } = await startServer(ARBITER, 'serve', file);
    return { url: url + screen, stop };
  };
  return visit(browser, start, ready);
}

interface Action {
  /** A selector to click, or to type into when there is a value; or an address, such as `#/home`. */
  target: string;
  value?: string;
  /** The action is over when this element's text has changed, or equals `until`, and the page is laid out. */
  watch: string;
  until?: string;
  /** Or when its text holds this. */
  includes?: string;
}

/** Timed inside the page, so that the driver's own round trips are left out. */
export function timeAction(page: Page, action: Action): Promise<number> {
  return page.evaluate(async ({ target, value, watch, until, includes }) => {
    const text = () => document.querySelector(watch)?.textContent;
    const element = target.startsWith('#/') ? null : document.querySelector(target);
    if (!element && !target.startsWith('#/')) throw new Error(`There is no ${target}.`);
    const before = text();
    const start = performance.now();
    if (!element) location.hash = target;
    else if (value === undefined) element.click();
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
    await new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`Nothing came of ${target}.`)), 30_000);
      const observer = new MutationObserver(() => over() && resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, action);
}

export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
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

/** Over a socket like the page's own, so the time runs from the page to the core and back. */
export function askFromPage(page: Page, command: string, input: object) {
  return page.evaluate(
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
}

/** Waits until the simulator has played the fight as it stands, and its two variants. */
export async function untilSimulated(page: Page): Promise<void> {
  const isOver = () =>
    document.body.textContent.includes('From 10,000 fights') &&
    !document.querySelector('[aria-label="Fights simulated"]');
  await page.waitForFunction(isOver, null, { polling: 20, timeout: 300_000 });
}
