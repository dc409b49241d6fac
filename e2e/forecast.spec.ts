import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const QUEST = 'Who cracked the Warden Stone?';

test.beforeEach(({ app }) => app.startWith('sample'));

test('a step of a quest moves a realm, and the ledger leads back to it', async ({ app }) => {
  const level = () => app.stored(QUEST).realm.level;
  const before = level();
  await app.open(QUEST);
  await app.button('Add a move of a realm').click();
  await app.box('Points to move').fill('+4');
  await app
    .box('When it moves')
    .selectOption({ label: 'when “Find the carter who served the veiled lady” is ticked' });
  await app.button(/^Move Find the carter.* up$/).press('Enter');
  await expect(app.box('Step 2')).toHaveValue(/^Find the carter/);
  await app.button('Add the move').click();
  await app.page.getByRole('checkbox', { name: /Find the carter/ }).click();
  await expect(app.card('What it does to Chaos/Order')).toContainText('booked on');
  await expectSound(app.page);

  await app.restart();
  expect(level()).toBe(before + 4);
  await app.open('Tessaly');
  await app.card('Ledger').getByRole('link', { name: QUEST }).click();
  await app.button(/^Undo: Tick/).click();
  await expect.poll(level).toBe(before);
});

test('the marker shows another day on each screen, with a move that is tried', async ({ app }) => {
  await app.open('Tessaly');
  const marker = app.box('Day to show');
  await marker.press('ArrowRight');
  await app.box('Try Tessaly slides into Chaos').check();
  await expect(app.card('Thresholds by then')).toContainText('Tessaly crosses into Chaos');
  const chart = await app.page.getByRole('img', { name: /over campaign time/ }).boundingBox();
  await app.page.mouse.move(chart.x + 0.52 * chart.width, chart.y + 50);
  await app.page.mouse.down();
  await app.page.mouse.move(chart.x + 0.6 * chart.width, chart.y + 50, { steps: 3 });
  await app.page.mouse.up();
  await expect(marker).toHaveAttribute('aria-valuetext', /in 1\d\d days/);
  for (const what of ['Skills', 'Webs', 'Routes'])
    await expect(app.page.getByRole('table', { name: `${what} that would change` })).toBeVisible();
  await expectSound(app.page);

  const shown = await app.page.locator('.reading').textContent();
  await app.go('Realms');
  await expect(app.page.getByRole('row', { name: /^Tessaly/ })).toContainText(shown);
  await app.go('Multiverse');
  await app.button(`${shown} Tessaly`).click();
  await app.button('Back to today').click();
  await expect(app.button('−6 Tessaly')).toBeVisible();
});

test("an event's move brings a threshold to the calendar and to Home", async ({ app }) => {
  await app.go('Calendar');
  await app.button('Next month').click();
  await app.button('New event').click();
  await app.button('Add a move of a realm').click();
  await app.box('Points to move').fill('47');
  await app.box('Realm to move').selectOption({ label: 'Tessaly' });
  await app.button('Add the move').click();
  await expect(app.card('What it does to Chaos/Order')).toContainText(/in Tessaly\s*on 1 May/);
  await app.page.keyboard.press('Escape');
  await expect(app.button('Tessaly enters Deep Chaos')).toBeVisible();
  await app.go('Home');
  await expect(app.card('Coming thresholds')).toContainText('Tessaly enters Deep Chaos');
});
