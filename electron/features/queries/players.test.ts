import { expect, test } from 'vitest';
import { ensureFolder } from '#electron/core/entries/folders.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { plantMarkers } from '#electron/features/players/testing.ts';
import { fenced, querying } from './testing.ts';

const shown = { visibility: 'players' } as const;

function seenBy({ add, call, named }, body) {
  const id = add('note', 'Board', { ...shown, body });
  const { markdown } = call('players.entry', { id }).body;
  call('entry.reveal', { ids: [id], visibility: 'hidden' });
  return named(markdown);
}

const QUERIES = [
  'TABLE WITHOUT ID length(rows) GROUP BY true',
  'LIST FROM #traitor',
  'LIST FROM kind(npc) AND -#traitor',
  'LIST WHERE plot OR price OR contains(file.aliases, "Viper")',
  'LIST FROM [[Inn]] OR outgoing([[Ash]]) OR [[Duke]] OR inside([[Inn]])',
  'LIST [[Duke]].file.name + [[Viper]] + link("Duke") + place + realm.level',
  'TABLE file.size, file.inlinks, file.outlinks, file.tags, file.lists.line, file.mtime, sheet, age',
  'TASK',
  'TABLE file.path FROM -"Traitors"',
  'LIST FROM "Traitors" OR "Traitors/Ash"',
].map((source) => fenced(source));

test('what players see of any list is the same whether or not there are secrets', () => {
  const [plain, secret] = [querying(), querying()];
  for (const campaign of [plain, secret]) {
    const hides = campaign === secret;
    const inn = campaign.add('place', 'Inn', shown);
    campaign.add('npc', 'Ash', {
      ...shown,
      body: `rank:: mate${hides ? ` %%[plot:: yes] [[#${inn}]] #traitor\n- [ ] Poison%%` : ' '}\n- [ ] Row`,
      ...(hides && {
        folderId: ensureFolder(campaign.store(), ['Traitors']),
        aliases: ['Viper'],
        tags: ['traitor'],
        fields: [{ name: 'price', value: `[[#${inn}]]` }],
        details: { bornAt: 0 },
        sheets: { sicarius: { stats: { MI: 60 } } },
      }),
    });
  }
  const cellar = secret.add('place', 'Cellar', { placeId: 1 });
  secret.call('entry.move', { ids: [2], placeId: cellar });
  secret.add('npc', 'Duke', {
    tags: ['traitor'],
    placeId: 1,
    body: '[[#1]] plot:: yes\n- [ ] Rule',
  });

  const seen = (campaign) => QUERIES.map((query) => seenBy(campaign, query));
  expect(seen(secret)).toEqual(seen(plain));
  expect(seenBy(secret, fenced('LIST rank WHERE rank'))).toBe('* Ash: mate');
  expect(secret.rows('LIST WHERE plot AND price')).toEqual(['Ash']);
});

test('players get neither the source of a query nor its problems, and cannot search for them', () => {
  const campaign = querying();
  const body = `A ${'`= choice(this.x, "CANARY", "b")`'}\n\n${fenced('LIST CANARY CANARY')}`;
  campaign.add('note', 'Open', { ...shown, body });
  expect(seenBy(campaign, body)).toBe('A b');
  expect(campaign.call('players.search', { text: 'canary' }).total).toBe(0);
});

test('players do not get the heading of a column in which they know nothing', () => {
  const campaign = querying();
  const fields = [{ name: 'trueName', value: 'Viper' }];
  campaign.add('npc', 'Ash', { ...shown, fields, body: 'A (rank:: mate)' });
  expect(seenBy(campaign, fenced('TABLE trueName, rank FROM kind(npc)'))).toBe(
    '| Name (1) | rank |\n| --- | --- |\n| Ash | mate |',
  );
});

test('a tag that players can read in a text selects its entry', () => {
  const campaign = querying();
  campaign.add('npc', 'Ash', { ...shown, tags: ['crew'], body: 'One of the #crew' });
  expect(seenBy(campaign, fenced('LIST FROM #crew'))).toBe('* Ash');
});

test('with a marker in every secret of the sample, a list of everything shows players none', () => {
  const campaign = querying(fillSample);
  campaign.withDatabase(plantMarkers);
  campaign.call('campaign.reindex', {});
  const everything = fenced(
    'TABLE WITHOUT ID row.file.link, arbiter, file.frontmatter, file.lists.text, file.tags, file.aliases, file.path, file.inlinks, file.outlinks, tags',
  );
  expect(campaign.run(everything.split('\n')[1]).markdown).toContain('CANARY');
  const seen = seenBy(campaign, everything);
  expect(seen).toContain('kind: npc');
  expect(seen).not.toContain('CANARY');
});
