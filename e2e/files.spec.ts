import { readFileSync } from 'node:fs';
import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';

/** A page for each line, and a script that would run on opening. Readers rebuild the missing index. */
function pdf(lines: string[]) {
  const pages = lines.flatMap((line, index) => {
    const text = `BT /F 24 Tf 40 340 Td (${line}) Tj ET`;
    return [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 400]/Contents ${5 + 2 * index} 0 R/Resources<</Font<</F 3 0 R>>>>>>`,
      `<</Length ${text.length}>>stream\n${text}\nendstream`,
    ];
  });
  const objects = [
    '<</Type/Catalog/Pages 2 0 R/OpenAction<</S/JavaScript/JS(console.error(1))>>>>',
    `<</Type/Pages/Count ${lines.length}/Kids[${lines.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages,
  ].map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`);
  return `%PDF-1.4\n${objects.join('')}trailer\n<</Root 1 0 R>>\n%%EOF`;
}

/** One second, at 8,000 samples of a byte each. */
const SILENCE = Buffer.concat([
  Buffer.from(
    'RIFFd\x1f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\x08\0data@\x1f\0\0',
  ),
  Buffer.alloc(8000, 128),
]);

const CREST = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60" onload="console.error(1)">
  <rect width="90" height="60" fill="teal"/><image href="missing.png"/></svg>`;

const file = (name: string, content: string | Buffer, mimeType = 'application/octet-stream') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

async function dropOnNotes(app: App, name: string, content: string) {
  const dataTransfer = await app.page.evaluateHandle(
    (given) => {
      const data = new DataTransfer();
      data.items.add(new File([given.content], given.name));
      return data;
    },
    { name, content },
  );
  await app.card('Notes').getByText('Day one').dispatchEvent('dragenter', { dataTransfer });
  await app.notes.dispatchEvent('drop', { dataTransfer });
}

test('a PDF that is dropped on a note opens at a linked page, for players too once revealed', async ({
  app,
}) => {
  await app.startWith('nothing');
  await app.create('Notes', 'note', 'Voyage');
  await app.notes.fill('Day one ');
  await app.notes.blur();
  await dropOnNotes(app, 'Atlas.pdf', pdf(['The coast', 'The hills', 'The isles']));
  await expect(app.notes).toContainText('Atlas.pdf');
  await app.notes.press('Control+End');
  await app.page.keyboard.insertText('\n\nSee [[Atlas.pdf#page=3]].');
  await app.saved();

  await app.restart();
  await app.open('Voyage');
  const shown = app.page.getByRole('document', { name: /Atlas/ });
  await expect(shown).toHaveText('The coast');
  await app.page.getByRole('link', { name: 'Atlas.pdf, page 3' }).click();
  await expect(shown).toHaveText('The isles');
  await shown.press('ArrowLeft');
  await expect(shown).toHaveText('The hills');
  await expectSound(app.page);

  const [{ id }] = await app.call('search', { text: 'Atlas', namesOnly: true });
  await app.call('entry.reveal', { ids: [id], visibility: 'players' });
  await app.page.evaluate((path) => (location.hash = path), `/players/entry/${id}`);
  await expect(shown).toHaveText('The coast');
});

test('sound plays, a picture joins the gallery, and any other file can be saved', async ({
  app,
}) => {
  await app.startWith('nothing');
  await app.go('Files');
  await app
    .box('Files to attach')
    .setInputFiles([
      file('rain.wav', SILENCE),
      file('crest.svg', CREST),
      file('loot.xyz', '3 crowns'),
    ]);
  await expect(app.box('Rows')).toHaveText('3 files');

  await app.open('rain.wav');
  const sound = app.page.locator('audio');
  await sound.press('Space');
  await expect(sound).toHaveJSProperty('ended', true);

  await app.open('loot.xyz');
  const download = app.page.waitForEvent('download');
  await app.button('Save a copy of loot.xyz').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('3 crowns');

  await app.go('Gallery');
  await app.button('crest.svg').click();
  await expect(app.dialog.getByRole('img', { name: 'crest.svg' })).toHaveJSProperty(
    'naturalWidth',
    90,
  );
  await expectSound(app.page);
  await app.dialog.getByRole('link', { name: 'crest.svg' }).click();
  await expect(app.page.getByText('No other entry shows this picture.')).toBeVisible();
  await app.button('Hidden from players').click();
  await app.saved();
  await app.page.evaluate(() => (location.hash = `/players${location.hash.slice(1)}`));
  await expect(app.button('Replace…')).toBeHidden();
  await expect(app.page.getByRole('img', { name: 'crest.svg', exact: true })).toBeVisible();
});
