import { expect, test } from './app.ts';

test.beforeEach(({ app }) => app.startWith('roster'));

const INN = [
  '# The Gull\n\nA ==noisy== inn^[Since the flood.] where ale is $5 and wine $10. #harbour',
  '> [!warning]- Mind the step\n> It costs 1d4.\n> > [!quote] The landlord\n> > Not again.',
  '```ad-tip\ntitle: Odds\nA brawl starts with $p = \\frac{n^2}{20}$.\n```',
  '- [ ] Pay the bill\n- [x] Find a room',
  '> [!secret] Smugglers\n> They come at night. %%Tuesdays%%',
  `## Yard\n\n${'Mud and straw lie ankle deep.\n\n'.repeat(60)}## Cellar\n\nCasks of <b>brandy</b>.`,
].join('\n\n');

test('tasks tick, callouts fold, and links and the outline land on a heading', async ({ app }) => {
  app.call('entry.create', {
    entries: [
      { kind: 'note', name: 'Gull', body: INN },
      { kind: 'note', name: 'Diary', body: 'Go [[Gull#Cellar|below]].\n\n![[Gull#Cellar]]' },
    ],
  });
  await app.open('Diary');
  const notes = app.card('Notes');
  await expect(notes.locator('.embed')).toHaveText(/Cellar\s+Casks of brandy\.\s*$/);
  await notes.getByRole('link', { name: 'below' }).click();
  await expect(notes.getByRole('heading', { name: 'Cellar' })).toBeInViewport();
  await expect(app.card('Outline')).toBeInViewport();

  await app.write();
  await app.button('The Gull', app.card('Outline')).click();
  await expect(notes.getByRole('heading', { name: 'The Gull' })).toBeInViewport();
  await expect(notes.locator('math')).toBeVisible();
  await expect(notes.getByText('Not again.')).toBeHidden();
  await notes.getByText('Mind the step').click();
  await expect(notes.getByText('Not again.')).toBeVisible();

  const task = notes.getByRole('checkbox', { name: 'Pay the bill' });
  await task.click();
  await app.saved();
  expect(app.stored('Gull').body).toContain('- [x] Pay');
  await expect(task).toBeFocused();
  await expect(notes.getByText('Not again.')).toBeVisible();
  await app.page.keyboard.press('Control+z');
  await expect(task).not.toBeChecked();

  await app.open('Diary');
  await app.write();
  await app.notes.fill('');
  await app.notes.pressSequentially('[[Gull#ya');
  await app.page.getByRole('option', { name: /^Yard/ }).click();
  await app.saved();
  expect(app.stored('Diary').body).toBe(`[[#${app.idOf('Gull')}#Yard]]`);
  await app.notes.getByText('Gull › Yard').click();
  await expect(notes.getByRole('heading', { name: 'Yard' })).toBeFocused();
});
