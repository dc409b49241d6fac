import { expect, test } from 'vitest';
import { filesIn } from '#electron/transfer/testing.ts';
import { querying } from './testing.ts';

const CREW = `filters:
  and:
    - file.hasTag("crew")
    - not:
        - 'file.name.contains("Ghost")'
formulas:
  weekly: (wage * 7).toFixed(1)
properties:
  formula.weekly:
    displayName: A week
views:
  - type: table
    name: Pay
    order: [file.name, formula.weekly]
    sort:
      - property: note.wage
        direction: DESC
  - type: list
    name: Aboard
    filters: list(ship).contains(this) && wage > 0
`;

async function imported() {
  const campaign = querying();
  await campaign.load({
    'Views/Crew.base': CREW,
    'Gull.md': '![[Crew.base#Aboard]]',
    'Ash.md': '---\ntags: crew/deck\nwage: 4\nship: "[[Gull]]"\n---\n',
    'Bryn.md': '---\ntags: crew\nwage: 10\n---\n',
    'Ghost.md': '---\ntags: crew\nwage: 1\n---\n',
  });
  const printed = (name) => {
    const ids = campaign.call('link.resolve', { names: [name] });
    const [{ profiles }] = campaign.call('print.document', { document: 'sheets', ids }).parts;
    return campaign.named(profiles[0].body.markdown).trim();
  };
  return { ...campaign, printed };
}

test('an imported base is an entry that shows each of its views', async () => {
  expect((await imported()).printed('Crew.base')).toBe(
    '**Pay**\n\n| Name (2) | A week |\n| --- | --- |\n| Bryn | 70.0 |\n| Ash | 28.0 |\n\n**Aboard**\n\n*Nothing to list.*',
  );
});

test('an embed shows the view that it names, for the entry that it stands in', async () => {
  expect((await imported()).printed('Gull')).toBe('* Ash');
});

test('a base is exported as the file that it was', async () => {
  const { save } = await imported();
  expect(filesIn(await save('markdown'))['Views/Crew.base']).toBe(CREW);
});

test.each([
  ['formulas:\n  a: icon("x")', 'In the formula "a": The function "icon" is not supported.'],
  ['filters:\n  xor: []', 'The filter "xor" is not supported.'],
  ['views: [', 'not valid YAML'],
  ['formulas:\n  a: formula.a\nfilters: formula.a', 'nested too deeply'],
])('what is wrong with %j is named', (source, cause) => {
  const { add, run } = querying();
  add('note', 'One');
  expect(run(source, { language: 'base' }).problems).toEqual([expect.stringContaining(cause)]);
});
