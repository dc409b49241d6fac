// `npm run bench`. The tables go to standard output, as Markdown for docs/contributing/speed.md.
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../build/browser.ts';
import { figuresOf } from './against.ts';
import { timeBattle } from './battle.ts';
import { benchCampaign } from './campaign.ts';
import { timeCommandLine } from './cli.ts';
import { timeCore, timeJobs } from './core.ts';
import { home } from './installed.ts';
import { options } from './options.ts';
import { timePeers } from './peers/index.ts';
import { installPeers } from './peers/install.ts';
import { timePictures } from './pictures.ts';
import { timeDice } from './dice.ts';
import { timeScreens } from './screen.ts';
import { printDice, printGrowth, printPeers } from './tables.ts';

const { only, sizes, seed, keep, cpu, against } = options;
const growth = (title: string) => (bySize, other?) => printGrowth(`${title}, ms`, bySize, other);
const SIZED_PARTS = {
  peers: { time: timePeers, print: printPeers },
  screen: { time: timeScreens, print: growth('On screen') },
  core: { time: timeCore, print: growth('Asked of the core') },
  jobs: { time: timeJobs, print: growth('Whole-campaign job') },
  cli: { time: timeCommandLine, print: growth('Command line') },
};

if (only.includes('peers') || only.includes('dice')) installPeers();
const browser = await chromium.launch({ executablePath: findBrowser() });

const machine = `${availableParallelism()} × ${cpus()[0]?.model}`;
const versions = `Node ${process.versions.node}, Chromium ${browser.version()}`;
console.log(`Seed ${seed}; ${machine}; ${versions}${cpu ? '; CPU time outside the browser' : ''}.`);

if (only.includes('dice')) printDice(await timeDice(seed));
if (only.includes('battle')) growth('On a map, by tokens')({ 200: await timeBattle(browser) });
if (only.includes('pictures')) {
  const byCount = {};
  for (const count of options.pictures) byCount[count] = await timePictures(browser, count);
  growth('By pictures of 0.8 MB')(byCount);
}
const campaigns = [];
for (const [name, { time, print }] of Object.entries(SIZED_PARTS)) {
  if (!only.includes(name)) continue;
  const bySize = {};
  for (const [index, size] of sizes.entries()) {
    console.error(`${Math.round(process.uptime())} s: ${name}, ${size} entries…`);
    campaigns[index] ??= await benchCampaign(resolve(keep ?? home), size, seed);
    bySize[size] = await time(campaigns[index], browser);
  }
  print(bySize, against && figuresOf(against, name));
}
await browser.close();
console.error(`Done in ${Math.round(process.uptime())} s.`);
