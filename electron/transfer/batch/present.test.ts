import { expect, test } from 'vitest';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { transferring } from '../testing.ts';

const YEAR = 365 * 86_400;

async function exported(format) {
  const original = transferring();
  const { now } = original.call('campaign.get', {});
  const bornAt = now - 30 * YEAR - 10 ** 7;
  const id = original.add('npc', 'Ann', {
    placeId: original.add('realm', 'Vael'),
    details: { bornAt },
    sheets: { sicarius: { lasting: { haste: { name: 'Haste', until: now + 60 } } } },
  });
  return { original, now, bornAt, out: await original.save(format, { ids: [id] }) };
}

test.each(['json', 'markdown'])(
  'by %s, a character keeps their age, birthday and effects in a campaign of another date',
  async (format) => {
    const { now, bornAt, out } = await exported(format);
    const { call, load, look, find } = transferring();
    const earlier = now - 100 * YEAR;
    call('campaign.update', { set: { now: earlier } });
    expect((await load(out)).warnings).toContainEqual(
      expect.stringMatching(/other birth dates: Ann/),
    );
    const { details, sheets } = find('Ann');
    expect(formatDate(details.bornAt)).toBe(
      formatDate(bornAt).replace(/\d+$/, (year) => `${+year - 100}`),
    );
    expect(sheets.sicarius.lasting.haste.until).toBe(earlier + 60);
    expect((await look(out, { existing: 'replace' })).changes).toBe(false);
  },
);

test('in their own campaign, a character keeps their birth date however much time has passed', async () => {
  const { original, now, bornAt, out } = await exported('json');
  original.call('campaign.update', { set: { now: now + 5 * YEAR } });
  await original.load(out, { existing: 'copy' });
  const ids = original.call('table.ids', { query: { list: 'roster' } });
  expect(ids.map((id) => original.get(id).details.bornAt)).toEqual([bornAt, bornAt]);
});
