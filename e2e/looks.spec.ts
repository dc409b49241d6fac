import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const ENTRIES = [
  'Tessaly',
  'Brine Gate',
  'Sabeth Orrow',
  'Beekeeper’s Ring',
  'Sky Hammer',
  'The Party',
  'The Warden Stone',
  'Chart of the Kingdom',
  'Meetings on the road',
  'The torn page',
  'Ambush at the ford',
];

for (const [colorScheme, content] of [
  ['light', 'sample'],
  ['dark', 'sample'],
  ['dark', 'nothing'],
] as const) {
  test(`in ${colorScheme} with ${content} in it, every screen fits 1024×700 and passes axe`, async ({
    app,
  }) => {
    test.slow();
    await app.startWith(content);
    await app.page.emulateMedia({ colorScheme });
    await app.page.setViewportSize({ width: 1024, height: 700 });

    const titles = [];
    for await (const title of app.everyScreen()) {
      titles.push(title);
      await expectSound(app.page, title);
    }
    expect(titles.length).toBeGreaterThan(25);
    for (const name of content === 'sample' ? ENTRIES : []) {
      await app.open(name);
      await expectSound(app.page, name);
    }
  });
}

test('at 1024×700 the header and the tools of a table each stand on one line', async ({ app }) => {
  await app.startWith('sample');
  await app.page.setViewportSize({ width: 1024, height: 700 });
  for (const list of ['Roster', 'Items', 'Spells', 'Places', 'Factions & groups', 'Quests']) {
    await app.go(list);
    const name = await app.box('Filter by name').boundingBox();
    const views = await app.button('Views').boundingBox();
    expect.soft(views.y, list).toBeLessThan(name.y + name.height);
    const title = await app.page.getByRole('heading', { level: 1 }).boundingBox();
    const add = await app.page
      .getByRole('main')
      .getByRole('button', { name: /^New / })
      .last()
      .boundingBox();
    expect.soft(add.y, list).toBeLessThan(title.y + title.height);
  }
});
