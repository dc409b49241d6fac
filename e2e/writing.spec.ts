import { expect, test } from './app.ts';

test.beforeEach(({ app }) => app.startWith('roster'));

const option = (app, name) => app.page.getByRole('option', { name });

async function newNote(app, name) {
  await app.create('Notes', 'note', name);
  await app.notes.click();
}

test('links complete, create, preview, survive a rename and lead back', async ({ app }) => {
  await newNote(app, 'Plot');
  const { keyboard } = app.page;
  await keyboard.type('Ask @osw');
  await expect(option(app, /Oswin Thackeray.*NPC · Vael/)).toBeVisible();
  await keyboard.press('Enter');
  await keyboard.type(' about [[Salt Tower');
  await option(app, 'Create the place “Salt Tower”').click();
  await expect(app.notes.locator('.chip')).toHaveCount(2);
  await keyboard.type(' and [[Nix|the thief]]. Harl Dunnage listens.');
  await expect(app.notes).toHaveText(
    'Ask Oswin Thackeray about Salt Tower and the thief. Harl Dunnage listens.',
  );
  await app.saved();

  await app.restart();
  await app.open('Plot');
  const link = app.card('Notes').getByRole('link', { name: 'Oswin Thackeray' });
  await link.hover();
  await expect(app.page.getByRole('tooltip')).toContainText('Holds the east gate');
  await link.click();
  await expect(app.box('Name')).toHaveValue('Oswin Thackeray');
  await app.fill('Name', 'Sir Oswin');
  await expect(app.card('Linked from')).toContainText(
    'Plot Ask Sir Oswin about Salt Tower and the thief.',
  );
  await app.button('Back').click();
  await expect(app.card('Notes')).toContainText('Ask Sir Oswin about');
  await app.button('Forward').click();
  await expect(app.page.getByRole('article', { name: 'Sir Oswin' })).toBeVisible();

  await app.open('Harl Dunnage');
  await app.opener('links from mentions').click();
  await app.button('Link from Plot').click();
  await expect(app.page.getByRole('list', { name: 'Backlinks' })).toContainText('Plot');
  await app.undo();
  await expect(app.button('Link from Plot')).toBeVisible();
});

test('the toolbar, a pasted picture, an embed and dice', async ({ app }) => {
  await newNote(app, 'Handout');
  const { keyboard } = app.page;
  await keyboard.press('ControlOrMeta+b');
  await keyboard.type('Trap');
  await keyboard.press('End');
  await keyboard.type(' deals 2d1+1 ');
  const png = (await app.card('Details').screenshot()).toString('base64');
  await app.notes.evaluate((editor, base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(
      new File([Uint8Array.fromBase64(base64)], 'a.png', { type: 'image/png' }),
    );
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, png);
  await expect(app.notes.locator('img[src]')).toHaveAttribute('src', /^pictures\//);
  await app.button('Table').click();
  await app.button('Callout').click();
  await keyboard.type('Mind the step');
  await app.button('Embed an entry').click();
  await keyboard.type('ferry');
  await option(app, /^The Ferryman/).click();
  await app.saved();

  await app.restart();
  await app.open('Handout');
  const prose = app.card('Notes');
  await expect(prose.locator('strong')).toHaveText('Trap');
  await expect(prose.locator('img')).toHaveJSProperty(
    'naturalWidth',
    Buffer.from(png, 'base64').readUInt32BE(16),
  );
  await expect(prose.getByRole('columnheader')).toHaveCount(2);
  await expect(prose.locator('[data-callout=note]')).toHaveText(/^Note\s+Mind the step\s*$/);
  await expect(prose.locator('.embed')).toContainText('No one has seen him leave the boat.');
  await app.button('2d1+1').click();
  await expect(app.page.getByText(/^2d1\+1: .* = 3$/)).toBeVisible();
});

test('an entry is pinned, opened at the side, and restored from its history', async ({ app }) => {
  const choose = async (name) => {
    await app.button('More for this entry').first().click();
    await app.page.getByRole('menuitem', { name }).click();
  };
  await app.open('Nix');
  await choose('Pin to the sidebar');
  await app.write();
  await app.notes.fill('Does not know who her father was.');
  await app.saved();

  await app.restart();
  await app.sidebar.getByRole('link', { name: 'Nix' }).click();
  await choose('Open at the side');
  await choose('History');
  const changes = app.page.getByRole('group', { name: 'Changes since' });
  await expect(changes.locator('del')).toHaveText('grandmother');
  await expect(changes.locator('ins')).toHaveText('father');
  await app.button('Restore this version').click();
  await app.go('Realms');
  const side = app.page.getByRole('complementary', { name: 'At the side' });
  await expect(side).toContainText('who her grandmother was');
  await app.undo();
  await expect(side).toContainText('who her father was');
});

test('a kind of your own has its fields and its list, and a template starts an entry off', async ({
  app,
}) => {
  await app.create('Templates', 'kind', 'Ship');
  await app.page.getByRole('combobox', { name: 'Fields' }).fill('Tonnage');
  await app.page.keyboard.press('Enter');
  await app.saved();
  await app.button('Make one').click();
  await expect(app.page.getByRole('article', { name: 'New Ship' })).toBeVisible();
  await app.nameIt('Petrel');
  await app.fill('Tonnage', '80');

  await app.open('Oswin Thackeray');
  await app.button('More for this entry').click();
  await app.page.getByRole('menuitem', { name: 'Make a template of it' }).click();
  await expect(app.card('NPC template')).toBeVisible();
  await app.fill('Name', 'Guard');

  await app.restart();
  await app.go('Realms');
  await app.page.getByRole('link', { name: 'Ship', exact: true }).click();
  await expect(app.names()).toHaveText(['Petrel']);
  await expect(app.page.locator('.siblings [aria-current]')).toHaveText('Ship');
  await app.go('Roster');
  await app.button('From a template').click();
  await app.page.getByRole('menuitem', { name: 'Guard' }).click();
  await app.edit('Wage');
  await expect(app.box('Wage')).toHaveValue('');
  await expect(app.card('Notes')).toContainText('Holds the east gate');
});

test('search has snippets, phrases and filters, and forgives a slip', async ({ app }) => {
  await app.page.keyboard.press('ControlOrMeta+k');
  const [box, options] = [app.box('Search entries and actions'), app.page.getByRole('option')];
  await box.fill('"east gate"');
  await expect(options.locator('mark')).toHaveText(['east gate']);
  await box.fill('tag:court realm:vael kind:npc debt');
  await expect(options).toHaveText([/^Ysolde Marr/]);
  await box.fill('thakceray');
  await expect(options).toHaveText([/^Oswin Thackeray.*Spelt nearly so/]);

  const body = `${'They may be frightened.\n\n'.repeat(200)}## Frightened\n\nThey run.`;
  app.call('entry.create', { entries: [{ kind: 'note', name: 'Conditions', body }] });
  await box.fill('frightened');
  await options.filter({ hasText: 'Conditions' }).click();
  await expect(app.notes.getByText('They run.')).toBeInViewport();
});

test('viewing as players shows what is revealed and nothing else', async ({ app }) => {
  await newNote(app, 'Gossip');
  await app.notes.fill('[[Nix]] stole it.');
  await expect(app.notes.locator('.chip')).toBeVisible();
  await app.button('Secret').click();
  await app.page.keyboard.type('CANARY');
  await app.button('Hidden from players').click();
  await app.saved();

  await app.button('View as players').click();
  const known = app.page.getByRole('navigation', { name: 'What players know' });
  await known.getByRole('link', { name: 'Gossip' }).click();
  await expect(app.page.getByRole('article')).toContainText('(unknown) stole it.');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.press('ControlOrMeta+z');
  await app.box('Search what players know').fill('canary');
  await expect(known).toContainText('Nothing matches.');
  expect(await app.page.locator('body').innerText()).not.toMatch(/CANARY|Nix|Oswin/);
  await app.button('Back to your view').click();
  await expect(app.card('Notes')).toContainText('CANARY');
});

test('paragraphs pasted into a secret stay in it, and an @ in prose creates nothing', async ({
  app,
}) => {
  await newNote(app, 'Plot');
  await app.page.keyboard.type('Meet @dawn', { delay: 40 });
  await app.page.keyboard.press('Enter', { delay: 100 });
  await app.button('Secret').click();
  await app.notes.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'A lich.\n\nThe bell.');
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await app.saved();
  expect(app.stored('Plot').body).toBe('Meet @dawn\n\n> [!secret]\n> A lich.\n> \n> The bell.');
});

test('what is added in a secret stays in it, and all that is hidden is shaded', async ({ app }) => {
  const body = 'Open %%aside%% <!-- he lies -->\n\n> [!gm]\n> First\n> Last\n\nThe end';
  app.call('entry.create', { entries: [{ kind: 'note', name: 'Plot', body }] });
  await app.open('Plot');
  const card = app.card('Notes');
  const shaded = ['%%aside%%', '<!-- he lies -->'];
  await expect(card.locator('[data-secret]')).toHaveText(['aside', 'he lies', /First\s+Last/]);

  await app.notes.getByText('First').click();
  await app.button('Table').click();
  await app.button('Callout').click();
  await app.page.keyboard.type('Inside');
  await expect(card.locator('.cm-line:not(.secret)')).toHaveText(['', '']);
  await app.notes.getByText('Open').click({ position: { x: 1, y: 10 } });
  await expect(card.locator('.comment')).toHaveText(shaded);
  await app.saved();
  const id = app.idOf('Plot');
  app.call('entry.reveal', { ids: [id], visibility: 'players' });
  expect(app.call('players.entry', { id }).body.markdown).toMatch(/^Open\s+The end$/);
});

test('a picture goes where it is dropped, and the selected text stays', async ({ app }) => {
  await newNote(app, 'Plot');
  await app.page.keyboard.type('One\nTwo');
  await app.page.keyboard.press('Shift+Home');
  const png = (await app.card('Details').screenshot()).toString('base64');
  await app.notes.getByText('One').evaluate((line, base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([Uint8Array.fromBase64(base64)], 'a.png', { type: 'image/png' }),
    );
    const { right, top } = line.getBoundingClientRect();
    const at = { clientX: right - 5, clientY: top + 5 };
    line.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, ...at }));
  }, png);
  await expect(app.notes.locator('img[src]')).toBeVisible();
  await app.saved();
  expect(app.stored('Plot').body).toMatch(/^One!\[\]\(picture:\w+\)\nTwo$/);
});
