import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import {
  campaignInArguments,
  mayOpenOutside,
  outsideArchive,
  servedFile,
  sideOf,
  windowSize,
} from './policy.ts';

const folder = resolve('/app/renderer');

test('only files inside the app folder are served', () => {
  expect(servedFile('app://arbiter/#/roster', folder)).toBe(join(folder, 'index.html'));
  expect(servedFile('app://arbiter/assets/a%20b.js?v=1', folder)).toBe(
    join(folder, 'assets/a b.js'),
  );
  for (const url of [
    'app://arbiter/..%2Fmain.js',
    'app://arbiter/a%00',
    'app://arbiter/%E0',
    'app://other/index.html',
  ]) {
    expect(servedFile(url, folder)).toBeUndefined();
  }
});

test('only our scheme and host are the app, and only web and mail links leave it', () => {
  expect(
    [
      'app://arbiter/x',
      'app://players/',
      'app://arbiter.example/',
      'https://arbiter/',
      undefined,
    ].map(sideOf),
  ).toEqual(['gameMaster', 'players', undefined, undefined, undefined]);
  expect(
    ['https://a.example', 'mailto:a@a.example', 'file:///a', 'javascript:1', 'x'].map(
      mayOpenOutside,
    ),
  ).toEqual([true, true, false, false, false]);
});

test('the campaign is found among the arguments, packaged or not', () => {
  expect(campaignInArguments(['electron', '--flag', '.', 'a.arbiter'], true, folder)).toBe(
    join(folder, 'a.arbiter'),
  );
  expect(campaignInArguments(['electron', '.'], true, folder)).toBeUndefined();
  expect(campaignInArguments(['Arbiter', 'a.arbiter'], false, folder)).toBe(
    join(folder, 'a.arbiter'),
  );
});

test('a Linux desktop may name the campaign by its URL', () => {
  const file = join(folder, 'Île noire.arbiter');
  expect(campaignInArguments(['arbiter', pathToFileURL(file).href], false, '/')).toBe(file);
});

test('the window fits a small screen', () => {
  expect(windowSize({ width: 1093, height: 574 })).toEqual({
    width: 1093,
    height: 574,
    minWidth: 1024,
    minHeight: 574,
  });
});

test.each([
  ['/opt/Arbiter/app.asar/worker.js', '/opt/Arbiter/app.asar.unpacked/worker.js'],
  ['C:\\Arbiter\\app.asar\\worker.js', 'C:\\Arbiter\\app.asar.unpacked\\worker.js'],
  ['/my-app.asar/worker.js', '/my-app.asar/worker.js'],
])('the worker %s is run from %s', (file, unpacked) => {
  expect(outsideArchive(file)).toBe(unpacked);
});
