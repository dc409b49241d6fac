import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { makeContent } from '../content.ts';
import { arbiter } from './arbiter.ts';
import { contest } from './contest.ts';
import { bareSqlite } from './sqlite.ts';
import { onNode, singleFile } from './tiddlywiki.ts';

/** Past this, a wiki takes minutes to start five times. */
const LARGEST_WIKI = 10_000;

export function timePeers(campaign, browser: Browser) {
  return campaign.onCopy(async (file, folder) => {
    const { notes, npcs } = makeContent(campaign.size, campaign.seed);
    // A wiki's titles must differ, and NPCs can be namesakes.
    const texts = [
      ...notes,
      ...npcs.map(({ name, text }, id) => ({ name: `${name} ${id}`, text })),
    ];
    const run = (contender) => contest(contender, campaign.words, texts[1].text);
    return {
      ours: await run(arbiter(browser, file, campaign)),
      floor: await run(bareSqlite(join(folder, 'floor'), texts)),
      ...(campaign.size <= LARGEST_WIKI && {
        file: await run(singleFile(browser, join(folder, 'file'), texts)),
        server: await run(onNode(browser, join(folder, 'server'), texts)),
      }),
    };
  });
}
