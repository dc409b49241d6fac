import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test.beforeEach(({ app }) => app.startWith('roster'));

async function openNote(app, body) {
  app.call('entry.create', { entries: [{ kind: 'note', name: 'Plot', body }] });
  await app.open('Plot');
}

test('marks show only at the cursor, and a slash, a paste and a drag write Markdown', async ({
  app,
}) => {
  await openNote(app, 'A **grim** tale.\n\n> [!note]\n> Of _two_ towns.');
  const { keyboard } = app.page;
  await app.notes.getByText('grim').click();
  await expect(app.notes).toContainText('A **grim** tale.');
  await keyboard.press('End');
  await expect(app.notes).toContainText('A grim tale.');
  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowDown');
  await expect(app.notes).toContainText('> [!note]');

  await keyboard.press('ControlOrMeta+Home');
  await keyboard.press('End');
  await keyboard.type(' /tab');
  await app.page.getByRole('option', { name: 'Table' }).click();
  await keyboard.press('Shift+Tab');
  await keyboard.type('1d4');
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await app.notes.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Inn');
    clipboardData.setData('text/html', '<h2>The <i>Inn</i></h2>');
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(app.notes).toContainText('## The *Inn*');
  await app.saved();
  expect(app.stored('Plot').body).toMatch(
    /^A \*\*grim\*\* tale\. \n\n\| Heading.*\n.*\n\| 1d4 +\| +\|\n\n## The \*Inn\*\n\n> /,
  );

  await app.open('Nix');
  await app.notes.fill('Ask [[Harl Dunnage]] 1 time\n\nSee ');
  await app.notes.getByRole('link').dragTo(app.notes.getByText('See'));
  await expect(app.notes.getByRole('link')).toHaveCount(2);
  await keyboard.press('ControlOrMeta+f');
  await app.box('Pattern').check();
  await app.box('Find').pressSequentially('\\d');
  await app.page.getByRole('textbox', { name: 'Replace' }).pressSequentially('one');
  await expectSound(app.page);
  await app.button('Replace all').click();
  await app.saved();
  const link = `[[#${app.idOf('Harl Dunnage')}]]`;
  expect(app.stored('Nix').body).toBe(`Ask ${link} one time\n\nSee ${link}`);
});

test('spell check knows the names, corrects, learns a word and can be switched off', async ({
  app,
}) => {
  await openNote(
    app,
    'Ysolde saw the colour and color of an **owlbear**.\n\n**Thackaray** is `teh` mispelled',
  );
  const underlined = () =>
    expect.poll(() => app.page.evaluate(() => Array.from(CSS.highlights.get('misspelt'), String)));
  await app.write();
  await underlined().toEqual(['owlbear', 'Thackaray', 'mispelled']);
  await app.page.keyboard.press('Control+Space');
  await app.page.getByRole('option', { name: 'misspelled' }).click();
  await app.notes.getByText('owlbear').click({ button: 'right' });
  await app.page.getByRole('option', { name: 'Add to dictionary' }).click();
  await underlined().toEqual(['Thackaray']);
  await app.notes.getByText('Thackaray').click({ button: 'right' });
  await expect(app.page.getByRole('option').first()).toHaveText('Thackeray');

  await app.button('Spelling').click();
  await expect(app.button('Remove owlbear')).toBeVisible();
  await app.dialog.getByRole('switch').click();
  await app.page.keyboard.press('Escape');
  await expect(app.notes).toBeFocused();
  await underlined().toEqual([]);
  expect(app.stored('Plot').body).toMatch(/misspelled$/);
});
