import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const TOAD = `\`\`\`statblock
name: Bog Toad
size: Small
type: beast
ac: 12
hp: 9
stats: [8, 16, 12, 2, 10, 3]
actions:
  - name: Tongue
    desc: "Melee Attack: +5 to hit, 1d4 + 3 damage."
\`\`\``;

const FORD = `\`\`\`statblock
creature: Bog Toad
\`\`\`

\`\`\`encounter
name: Ford
creatures:
  - 2: Bog Toad
\`\`\`

In the reeds: \`dice: [[Ford^finds]]\`

| Find |
|---|
| a lost oar |

^finds

\`\`\`dataviewjs
dv.list([])
\`\`\``;

test('a note rolls from a stat block and a table, and starts a fight that can be undone', async ({
  app,
}) => {
  await app.startWith('nothing');
  const entries = [
    { kind: 'npc', name: 'Bog Toad', body: TOAD },
    { kind: 'note', name: 'Ford', body: FORD },
  ];
  app.call('entry.create', { entries });
  await app.open('Ford');
  const { page } = app;
  await app.button('+5').click();
  await expect(page.getByText(/^1d20\+5: /)).toBeVisible();
  await app.button('Roll on finds').click();
  await expect(page.getByText('1d1 = 1: a lost oar')).toBeVisible();
  await expect(page.getByText('A program, which Arbiter does not run')).toBeVisible();
  await expect(page.getByText('dv.list')).toBeHidden();
  await expectSound(page);

  await app.button('Start the fight').click();
  await expect(app.box('Name')).toHaveValue('Fight: Ford');
  await app.restart();
  await app.open('Fight: Ford');
  await expect(app.page.getByText('Bog Toad 2').first()).toBeVisible();
  await app.undo();
  await expect.poll(() => app.call('encounter.running')).toEqual([]);
});
