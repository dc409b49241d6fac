import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Axe finds nothing serious, and the screen does not scroll sideways. */
export async function expectSound(page: Page, name = 'The screen') {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
  const serious = (await axe.analyze()).violations.filter(({ impact }) =>
    /serious|critical/.test(impact),
  );
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
      name,
    )
    .toEqual([]);
  const sideways = await page
    .locator('.screen')
    .evaluateAll(
      (screens) => screens.filter((screen) => screen.scrollWidth > screen.clientWidth).length,
    );
  expect.soft(sideways, `${name} scrolls sideways`).toBe(0);
}
