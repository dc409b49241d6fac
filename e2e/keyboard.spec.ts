// Nothing here clicks, fills or focuses: a control is reached only by pressing keys.
import type { Locator } from '@playwright/test';
import { type App, expect, test } from './app.ts';

const selected = (app: App) =>
  app.page.getByRole('listbox').getByRole('option', { selected: true });

async function press(app: App, ...keys: string[]) {
  for (const key of keys) await app.page.keyboard.press(key);
}

async function tabTo(app: App, control: Locator, key = 'Tab') {
  const element = await control.elementHandle();
  for (let presses = 0; presses < 100; presses += 1) {
    if (await element.evaluate((own) => own === document.activeElement)) return;
    await press(app, key);
  }
  throw new Error(`${key} does not reach ${String(control)}.`);
}

async function activate(app: App, control: Locator, key?: string) {
  await tabTo(app, control, key);
  await press(app, 'Enter');
}

async function run(app: App, action: string) {
  await press(app, 'ControlOrMeta+k');
  await expect(app.box('Search entries and actions')).toBeFocused();
  await app.page.keyboard.type(action);
  await expect(selected(app)).toContainText(action);
  await press(app, 'Enter');
}

async function create(app: App, noun: string, name: string) {
  await run(app, `New ${noun}`);
  await expect(app.box('Name')).toHaveValue(`New ${noun}`);
  await expect(app.box('Name')).toBeFocused();
  await app.page.keyboard.type(name);
  await press(app, 'Tab');
  await expect(app.page.getByRole('article', { name })).toBeVisible();
}

async function pick(app: App, picker: string, name: string) {
  await activate(app, app.button(picker));
  await expect(app.box('Find by name')).toBeFocused();
  await app.page.keyboard.type(name);
  await press(app, 'Enter');
}

test('a campaign is begun, fought in, moved on and undone', async ({ app }) => {
  await app.startWith('nothing');
  const { keyboard } = app.page;

  await create(app, 'realm', 'The Vale');
  await tabTo(app, app.box('Try a level'));
  await press(app, 'PageUp', 'ArrowRight', 'ArrowRight');
  await expect(app.card('Chaos/Order')).toContainText('Skills that would change');
  await activate(app, app.button('Set the level'));
  await expect(app.page.getByTestId('level')).toHaveText('+12');

  await create(app, 'NPC', 'Brannoch');

  await create(app, 'note', 'Rumours');
  await tabTo(app, app.notes);
  await keyboard.type('Ask @Bran');
  await expect(selected(app)).toContainText('Brannoch');
  await press(app, 'Enter', 'ControlOrMeta+Enter');
  await expect(app.card('Linked from')).toContainText('Ask Brannoch');

  await create(app, 'encounter', 'Raid');
  await tabTo(app, app.box('Rules'));
  await press(app, 'ArrowDown');
  await expect(app.box('Rules')).toHaveValue('plain');
  await app.saved();
  await pick(app, 'Add a character or group', 'Brannoch');
  await expect(app.button('Brannoch')).toBeVisible();
  await tabTo(app, app.box('Name of a blank foe'));
  await keyboard.type('Raider\n');
  await expect(app.button('Raider')).toBeVisible();
  await activate(app, app.button('Start the encounter'), 'Shift+Tab');
  await expect(app.button('Do it')).toBeFocused();
  const turn = app.card('Turn').getByRole('heading');
  const first = await turn.textContent();
  await press(app, 'Enter');
  await expect(turn).not.toHaveText(first);
  await activate(app, app.button('End the encounter'), 'Shift+Tab');
  await expect(app.card('Over')).toBeVisible();

  await run(app, 'Advance the clock');
  await activate(app, app.button('30 days'));
  await expect(app.card('Report')).toBeVisible();
  await press(app, 'Escape');
  await expect(app.button(/^31 January 1000/)).toBeVisible();
  await app.undo();
  await expect(app.button(/^1 January 1000/)).toBeVisible();
});

test('a list of any length is one stop for Tab, and the arrows move in it', async ({ app }) => {
  await app.startWith('nothing');
  const entries = Array.from({ length: 300 }, (_, n) => ({
    kind: 'note',
    name: `Leaf ${100 + n}`,
  }));
  app.call('entry.create', { entries });
  const leaf = (n: number) => app.page.getByRole('link', { name: `Leaf ${n}` });

  await run(app, 'Go to Notes');
  await tabTo(app, app.box('Select Leaf 100'));
  await press(app, 'End');
  await expect(app.box('Select Leaf 399')).toBeFocused();
  await press(app, 'Space', 'ArrowUp', 'ArrowUp', 'Shift+Space');
  await expect(app.box('Selected rows')).toContainText('3 selected');
  await expect(app.page.locator('[data-index]:has([tabindex="0"])')).toHaveText([/Leaf 397/]);
  await tabTo(app, app.button('Move to'));
  await tabTo(app, leaf(397), 'Shift+Tab');
  await press(app, 'Home');
  await expect(leaf(100)).toBeFocused();
  await press(app, 'ArrowDown', 'Enter');

  await expect(app.box('Name')).toHaveValue('Leaf 101');
  await press(app, 'Tab');
  await expect(app.page.getByTitle('Add a picture')).toBeFocused();
  await tabTo(app, app.page.getByRole('tree'), 'Shift+Tab');
  await press(app, 'ArrowDown', 'Enter');
  await expect(app.box('Name')).toHaveValue('Leaf 102');
  await run(app, 'Leaf 345');
  await expect(app.page.getByRole('treeitem', { name: 'Leaf 345' })).toBeInViewport();

  await run(app, 'Go to Calculators');
  const rules = app.page.getByRole('navigation', { name: 'Rules' }).getByRole('button');
  await tabTo(app, rules.first());
  await press(app, 'ArrowDown');
  const second = app.card(await rules.nth(1).textContent());
  await expect(second).toBeVisible();
  await press(app, 'Tab');
  await expect(second.locator(':focus')).toBeVisible();
});

test('notes are formatted, their dice rolled and their links opened at the side', async ({
  app,
}) => {
  await app.startWith('roster');
  const { keyboard } = app.page;
  await create(app, 'note', 'Loot');
  await tabTo(app, app.notes);
  await tabTo(app, app.button('Bold'), 'Shift+Tab');
  await press(app, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(app.notes).toBeFocused();
  await keyboard.type('3d1+4');
  await expect(app.notes).toHaveText(/^•\s?3d1\+4$/);
  await press(app, 'ControlOrMeta+Enter');
  await expect(app.page.getByText(/^3d1\+4: .* = 7$/)).toBeVisible();

  await keyboard.type(' for [[Nix]]');
  await expect(app.notes.locator('.chip')).toHaveText('Nix');
  await press(app, 'ControlOrMeta+Shift+Enter');
  await expect(app.box('At the side').getByRole('article', { name: 'Nix' })).toBeVisible();
  await activate(app, app.button('Close this side', app.box('At the side')));
  await expect(app.box('At the side')).toBeHidden();
  // In the editor the cursor reaches a link, as above. Anywhere else Tab does.
  await tabTo(app, app.sidebar.getByRole('link', { name: 'People' }), 'Shift+Tab');
  await press(app, 'Shift+Enter');
  await expect(app.box('At the side')).toBeVisible();
});

test('an arrow opens a menu of effects, and adds none unseen', async ({ app }) => {
  await app.startWith('nothing');
  await create(app, 'spell', 'Spark');
  await activate(app, app.button('Edit the sheet: Sicarius'));
  const menu = app.box('Add an effect of Chaos');
  await tabTo(app, menu);
  await press(app, 'ArrowDown');
  await expect(menu.and(app.page.locator(':open'))).toBeVisible();
  await press(app, 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(menu.locator('option:disabled')).toHaveCount(1);
});

test('a route is measured from pin to pin', async ({ app }) => {
  await app.startWith('sample');
  await run(app, 'Chart of the Kingdom');
  await activate(app, app.button('Measure'));
  await activate(app, app.button('Brine Gate', app.box('Pins')));
  await activate(app, app.button('Highcourt', app.box('Pins')));
  await expect(app.box('Distance')).toHaveText(/^[\d.]+ miles$/);
});

test('the graph is zoomed and panned', async ({ app }) => {
  await app.startWith('sample');
  await run(app, 'Go to Relationships');
  await activate(app, app.box('Best connected').getByRole('link').first());
  const picture = app.page.getByRole('img', { name: /^Graph of/ });
  await tabTo(app, picture);
  // A canvas has no elements to measure, so Cytoscape is asked.
  const view = () => picture.evaluate((host) => Reflect.get(host, '_cyreg').cy.extent());
  const whole = await view();
  await press(app, '+');
  const near = await view();
  expect(near.w).toBeLessThan(whole.w);
  await press(app, 'ArrowLeft');
  expect((await view()).x1).toBeLessThan(near.x1);
});

test('after a jump, the first Tab lands in the screen', async ({ app }) => {
  await app.startWith('nothing');
  await run(app, 'Rule systems');
  await expect(app.page.getByRole('heading', { level: 1, name: 'Rule systems' })).toBeVisible();
  await press(app, 'Tab');
  await expect(app.page.locator('main :focus')).toBeVisible();
});

test('the players’ list is one stop for Tab, and the arrows move in it', async ({ app }) => {
  await app.startWith('sample');
  await activate(app, app.button('View as players'), 'Shift+Tab');
  const known = app.page.locator('.places').getByRole('link');
  await tabTo(app, known.first());
  await press(app, 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter');
  await expect(known.nth(1)).toHaveAttribute('aria-current', 'page');
  await press(app, 'End');
  await expect(known.last()).toBeFocused();

  await press(app, 'Shift+Tab');
  await expect(app.box('Search what players know')).toBeFocused();
  await app.page.keyboard.type('Tibby Eelfoot');
  await expect(known.first()).toHaveText('Tibby Eelfoot');
  await press(app, 'Tab');
  await expect(known.and(app.page.locator(':focus'))).toBeVisible();
});
