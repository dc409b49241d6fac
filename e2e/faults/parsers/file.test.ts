import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder, testCampaign } from '#electron/testing.ts';

import { fuzz } from './fuzz.ts';
import { FEATURES } from '#electron/host/features.ts';

test('a campaign with bytes overwritten anywhere is refused, or opens and can be checked', async () => {
  const source = testCampaign();
  source.add('npc', 'Oswin', { body: 'A reeve of [[Vael]].' });
  const whole = readFileSync(source.file);
  const file = join(scratchFolder(), 'spoilt.arbiter');
  // The start of a page is where its structure is.
  const spot = fc.tuple(
    fc.nat(whole.length / 4096 - 1),
    fc.oneof(fc.nat(110), fc.nat(4095)),
    fc.nat(255),
  );
  const reached = fuzz(fc.array(spot, { minLength: 1, maxLength: 4 }), 60, (spots) => {
    const bytes = Buffer.from(whole);
    for (const [page, offset, byte] of spots) bytes[page * 4096 + offset] = byte;
    writeFileSync(file, bytes);
    const campaign = Campaign.open(file, FEATURES);
    try {
      campaign.call('campaign.check', {});
    } finally {
      campaign.close();
    }
  });
  expect(await reached).toBe(true);
});
