// Whatever query, block, formula or rule system is written gives an answer or a refusal, and quickly.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { querying } from '#electron/features/queries/testing.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { FUNCTIONS } from '#shared/expression/functions/index.ts';
import { FUNCTION_NAMES } from '#shared/ownSystems/formula.ts';
import { STARTERS } from '#shared/ownSystems/starters/index.ts';
import { systemOf } from '#shared/ownSystems/testing.ts';
import { BASE_FUNCTIONS } from '#shared/queries/baseFunctions.ts';
import { Refusal } from '#shared/refusal.ts';
import { fuzz, mangled, textOf } from './fuzz.ts';

const words = (text) => fc.constantFrom(...text.split(';'));
const VALUES = '0;-1;2.5;1e308;99999999999999999;"";"(";"a+";true;null;[];[1, "a"];(x) => x';
const OPERATORS = words('+;-;*;/;%;<;>=;=;==;!=;and;or;&&;||');
const SLIPS = textOf(['(', ')', '[', ']', '{', '}', '"', '.', ',', '=>', '!', '`', '[['], 2);

/** Well formed, but for a slip of the hand now and then. */
const expressionOf = (names, functions) =>
  fc.letrec((tie) => {
    const inputs = fc.array(tie('any'), { maxLength: 3 });
    const name = fc.constantFrom(...functions);
    const form = (weight, parts, write) => ({ weight, arbitrary: fc.tuple(...parts).map(write) });
    return {
      any: fc.oneof(
        { maxDepth: 3 },
        { weight: 12, arbitrary: fc.oneof(words(names), words(VALUES)) },
        form(5, [name, inputs], ([called, given]) => `${called}(${given.join()})`),
        form(4, [tie('any'), OPERATORS, tie('any')], (parts) => `(${parts.join(' ')})`),
        form(
          2,
          [tie('any'), name, inputs],
          ([of, call, given]) => `${of}.${call}(${given.join()})`,
        ),
        form(1, [tie('any'), tie('any')], ([of, key]) => `${of}[${key}]`),
        form(1, [tie('any'), SLIPS], (parts) => parts.join('')),
      ),
    };
  }).any;

const FIELDS =
  'wage;ship;file;file.name;file.link;file.tags;file.tasks;file.mtime;this;rows;rows.wage;key;born;[[Gull]];date(today);dur(3 d);constructor';

const clause = fc
  .tuple(
    words('WHERE;SORT;GROUP BY;FLATTEN;LIMIT;FROM'),
    fc.oneof(
      { weight: 8, arbitrary: expressionOf(FIELDS, Object.keys(FUNCTIONS)) },
      words('#crew;-"Ships" or [[Gull]];outgoing([[Ash]]);kind(npc);inside([[]])'),
    ),
    words(';;;;; AS x; DESC'),
  )
  .map(([keyword, what, rest]) => `${keyword} ${what}${rest}`);
const dataview = fc
  .tuple(
    words('LIST;TABLE;TABLE WITHOUT ID;TASK;CALENDAR'),
    fc.option(expressionOf(FIELDS, Object.keys(FUNCTIONS)), { freq: 2, nil: '' }),
    fc.array(clause, { maxLength: 2 }),
  )
  .map((parts) => parts.flat().join('\n'));

const YAML = ['\n', '\n  ', ': ', '- ', '[', ']', '{', '}', '&a ', '*a', '<<', '!!binary ', '|'];
/** JSON is YAML too. */
const yamlOf = (...blocks) =>
  fc.oneof(
    ...blocks.map((block) => mangled({ block }).map((files) => JSON.stringify(files.block))),
    textOf([...YAML, ...Object.keys(blocks[0])], 16),
  );

const ofBases = expressionOf(`${FIELDS};note.wage;formula.a`, Object.keys(BASE_FUNCTIONS));
const baseOf = ([a, filter]) => ({
  filters: { and: [filter, { not: ['false'] }] },
  formulas: { a },
  properties: { wage: { displayName: 'Pay' } },
  views: [
    {
      type: 'table',
      name: 'Crew',
      limit: 5,
      order: ['file.name', 'formula.a'],
      sort: [{ property: 'formula.a', direction: 'DESC' }],
      groupBy: { property: 'ship', direction: 'ASC' },
      summaries: { wage: 'Sum' },
    },
  ],
});
const base = fc.oneof(
  fc
    .tuple(ofBases, fc.oneof(fc.constant('true'), ofBases))
    .map((parts) => JSON.stringify(baseOf(parts))),
  yamlOf(baseOf(['wage * 7', 'wage > 1'])),
);

const TOAD = {
  name: 'Toad',
  ac: 12,
  hp: 9,
  hit_dice: '2d8',
  cr: '1/4',
  stats: [8, 16, 12, 2, 10, 3],
  saves: [{ dex: 5 }],
  spells: ['Knows:', { Cantrips: 'light' }],
  actions: [{ name: 'Tongue', desc: '+5 to hit, 1d4 + 3 damage.' }],
};

test.each([
  ['dataview', dataview],
  ['inline', expressionOf(FIELDS, Object.keys(FUNCTIONS))],
  ['base', base],
  ['statblock', yamlOf(TOAD, { extends: 'Ash', layout: 'Basic Pathfinder 2e Layout', ...TOAD })],
  [
    'encounter',
    yamlOf({ name: 'Ford', players: ['Ash'], creatures: [{ '1d4': 'Toad' }, 'Ash, 20, 13, ally'] }),
  ],
  [
    'leaflet',
    textOf(
      ['\nimage: [[Coast]]\n', '\nmarker: ', '\nbounds: ', '\nscale: ', 'a.png', ', ', ...YAML],
      20,
    ),
  ],
])('a %s query gives rows or says what is wrong', async (language, sources) => {
  const { add, call, load, run } = querying();
  add('map', 'Coast');
  await load({
    'Ships/Gull.md': '- [ ] Caulk [due:: 1000-02-03]\n  - [x] Tar',
    'Ash.md': '---\ntags: crew\nwage: 4\nborn: 0970-01-02\nship: "[[Gull]]"\n---\n',
    'Bryn.md': '---\ntags: crew\nwage: [ten, 10]\n---\n',
  });
  const [entryId] = call('link.resolve', { names: ['Ash'] });
  const reached = fuzz(sources, 400, (source) => {
    const { markdown, problems } = run(source, { language, entryId });
    if (!markdown && problems.length > 0) throw new Refusal(problems[0]);
  });
  expect(await reached).toBe(true);
});

/** Gives an entry the system's first sheet, reads it and tries its deeds. */
function player() {
  const { call, add } = testCampaign();
  const actorId = add('npc', 'Oswin');
  const play = (definition) => {
    call('ownSystem.save', { definition });
    const { id, sheets } = call('ownSystem.list', {}).find((one) => one.id === definition.id);
    try {
      call('ownSystem.giveSheet', { id, sheet: sheets[0]?.id, ids: [actorId] });
      call('statBlock.list', { id: actorId });
      for (const { id: deed } of call('deed.list', { actorId }).filter((one) =>
        one.id.startsWith(id),
      ))
        call('deed.plan', { deed, actorId });
      call('ownSystem.load', { text: call('ownSystem.export', { id }), replace: true });
    } finally {
      call('ownSystem.remove', { id });
    }
  };
  return { call, play };
}

test('a formula on a sheet gives a figure or is a mistake', async () => {
  const { call, play } = player();
  const formula = expressionOf('a;a;b;c;level;realm;"tide.none"', FUNCTION_NAMES);
  const reached = fuzz(formula, 150, (b) => play(systemOf({ a: 3, b, c: 'a * 2' })));
  expect(await reached).toBe(true);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test.each(Object.entries(STARTERS))(
  'the file of the %s system, mangled, is refused or can be played',
  async (_, starter) => {
    const { call, play } = player();
    const files = mangled({ starter: { ...starter, id: 'mine' } });
    expect(await fuzz(files, 40, (file) => play(file.starter))).toBe(true);
    expect(call('campaign.check', {})).toEqual(SOUND);
  },
);
