import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app.ts';

const SCREENS = [
  'Home',
  'Templates',
  'Calculators',
  'Realms',
  'Roster',
  'Items',
  'Charts',
  'Activity',
  'Trash',
];
const ENTRIES = [
  'Tessaly',
  'Sabeth Orrow',
  'Beekeeper’s Ring',
  'The Party',
  'The Warden Stone',
  'Chart of the Kingdom',
  'Meetings on the road',
  'The torn page',
];

for (const colorScheme of ['light', 'dark'] as const) {
  test(`in ${colorScheme}, every screen fits 1024×700 and axe finds nothing serious`, async ({
    app,
  }) => {
    await app.startWith('sample');
    await app.page.emulateMedia({ colorScheme });
    await app.page.setViewportSize({ width: 1024, height: 700 });

    for (const name of [...SCREENS, ...ENTRIES]) {
      await (SCREENS.includes(name) ? app.go(name) : app.open(name));
      const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
      const serious = violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      );
      expect.soft(serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`)).toEqual([]);
      expect
        .soft(
          await app.page
            .locator('.screen')
            .evaluate((screen) => screen.scrollWidth - screen.clientWidth),
          name,
        )
        .toBe(0);
    }
  });
}
