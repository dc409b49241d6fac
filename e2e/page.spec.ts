import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test('a typical NPC reads on one screen, with few boxes', async ({ app }) => {
  await app.startWith('sample');
  await app.page.setViewportSize({ width: 1440, height: 900 });
  await app.open('Auditor Quill');
  const page = app.page.getByRole('article');
  await expect(app.card('Relations')).toContainText('Wardens of the Line');
  for (const part of ['Relations', 'Sicarius stat block'])
    await expect(app.card(part)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('> header')).toContainText('NPC, 44 · in Lockgate, Kestrel Reach −25');
  await expect(page.locator('> header')).toHaveAttribute('data-leaning', 'low');
  expect(
    await page.locator('input, select, textarea').filter({ visible: true }).count(),
  ).toBeLessThanOrEqual(10);
  await expectSound(app.page);
});

test('a detail goes from the Add line to text and back, and keeps what was refused', async ({
  app,
}) => {
  await app.startWith('nothing');
  const fields = [
    { name: 'cssclasses', value: 'wide' },
    { name: 'Motto', value: '' },
  ];
  app.call('entry.create', { entries: [{ kind: 'npc', name: 'Ann', fields }] });
  await app.restart();
  await app.open('Ann');
  const { keyboard } = app.page;
  const offers = app.page.getByRole('group', { name: 'Add to this entry' });
  await expect(offers).toContainText('Motto');
  await expect(app.card('Relations')).toBeHidden();
  await expect(app.fact('cssclasses')).toBeHidden();
  await app.button('Show 1 more field').click();
  await expect(app.fact('cssclasses')).toHaveText('wide');

  await app.button('Add age', offers).press('Enter');
  await keyboard.type('30');
  await keyboard.press('Enter');
  await expect(app.fact('Age')).toHaveText('30');
  await keyboard.press('Enter');
  await expect(app.box('Age')).toBeFocused();

  await app.fact('Birth date').click();
  await expect(app.box('Age')).toBeHidden();
  await app.box('Birth date').fill('one wet spring');
  await keyboard.press('Enter');
  await expect(app.box('Save status')).toHaveText('Not saved');
  await expect(app.box('Birth date')).toBeFocused();
  await app.go('Roster');
  await app.open('Ann');
  await expect(app.box('Birth date')).toHaveValue('one wet spring');
  await app.fill('Birth date', '');
  await expect(app.button('Add age', offers)).toBeVisible();

  await app.button('Add location', offers).click();
  await expect(app.box('Find by name')).toBeFocused();
  await keyboard.press('Escape');
  await app.box('Name').click();
  await expect(app.button('Add location', offers)).toBeVisible();
});
