// Whatever is typed or imported gives an answer or a refusal, and never a fault or a hang.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Campaign } from '../../electron/campaign/campaign.ts';
import { fillSample } from '../../electron/campaign/sample/fill.ts';
import { scratchFolder, SOUND, testCampaign } from '../../electron/campaign/testing.ts';
import { transferring } from '../../electron/transfer/testing.ts';
import { CALENDARIUM_FILE } from '../../shared/contract/transfer.ts';
import { Refusal } from '../../shared/refusal.ts';
import { formatDate, parseDate } from '../../shared/rules/calendar/date.ts';
import { oddsOfFormula, rollFormula } from '../../shared/rules/dice/check.ts';
import { parseFormula } from '../../shared/rules/dice/expression.ts';
import { readList } from '../../shared/rules/dice/paste.ts';
import { Dice } from '../../shared/rules/dice/random.ts';
import { formatRange, parseRange } from '../../shared/rules/dice/ranges.ts';
import { piecesOf } from '../../shared/rules/dice/results.ts';
import { findLinks } from '../../shared/text/links.ts';
import { renderMarkdown } from '../../shared/text/markdown.ts';
import { withoutSecrets } from '../../shared/text/secrets.ts';
import { SOURCES } from './sources.ts';

const runs = (count) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: count * Number(process.env.RUNS ?? 1),
});

const ODD = [
  ' ',
  '\n',
  '\r\n',
  '\t',
  '\0',
  '\u00a0',
  '\ud800',
  '😀',
  'İ',
  '٣',
  '__proto__',
  'constructor',
  '\\',
  '"',
  "'",
];
const NUMBERS = [
  '0',
  '1',
  '2',
  '6',
  '00',
  '20',
  '100',
  '1e9',
  '1.5',
  '9'.repeat(22),
  '-',
  '−',
  '+',
];

/** Texts that are nearly right reach much further than random ones. */
const textOf = (tokens, maxLength = 12) =>
  fc
    .array(
      fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...tokens) },
        { weight: 3, arbitrary: fc.constantFrom(...NUMBERS) },
        { weight: 1, arbitrary: fc.constantFrom(...ODD) },
      ),
      { maxLength, size: 'max' },
    )
    .map((parts) => parts.join(''));

function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** Also fails if next to nothing got past the parser, since that would prove little. */
async function fuzz(arbitrary, count, work) {
  let accepted = 0;
  const counted = async (input) => {
    await work(input);
    accepted += 1;
  };
  await fc.assert(
    fc.asyncProperty(arbitrary, (input) => counted(input).catch(unlessRefused)),
    runs(count),
  );
  return accepted > count / 100;
}

const MARKDOWN = [
  '[[',
  ']]',
  '![[',
  '|',
  '\\|',
  '#',
  '#1',
  '^',
  'Ash',
  '](',
  '![',
  ')',
  'picture:',
  'javascript:',
  '`',
  '```',
  '%%',
  '> ',
  '[!secret]',
  '\n',
  '\n\n',
  '<script>',
  '<img src=x onerror=y>',
  '*',
  '_',
  '{',
  '}',
  '1d6',
  '---',
  ': ',
];

describe('typed text', () => {
  test('a dice formula rolls a whole number, and its odds are chances', async () => {
    const formula = textOf(
      [
        'd',
        '1d6',
        '2d4',
        'd%',
        'dF',
        'kh',
        'kl',
        'dh',
        'dl',
        '!',
        'r',
        '>',
        '<=',
        '=',
        '*',
        '/',
        '(',
        ')',
        '@MI',
        '@',
      ],
      6,
    );
    const reached = fuzz(formula, 3000, (text) => {
      const parsed = parseFormula(text);
      expect(Number.isSafeInteger(rollFormula(parsed, new Dice(1), { MI: 0 }).total)).toBe(true);
      expect(
        JSON.stringify(oddsOfFormula(parsed, { MI: 0 }), (_, part) =>
          Number.isNaN(part) ? 'NaN' : part,
        ),
      ).not.toContain('NaN');
    });
    expect(await reached).toBe(true);
  });

  test.each([
    [
      'date',
      ['3 March ', 'March', ' 970', '970-03-03', '3rd', ',', '.', '/', ' ', 'year'],
      parseDate,
      formatDate,
    ],
    ['range', ['–', '..', ' to ', '5', ' '], parseRange, formatRange],
  ])('a %s reads back as it is shown', async (_, tokens, parse, format) => {
    const reached = fuzz(textOf(tokens, 4), 3000, (text) => {
      const shown = format(parse(text));
      expect(attempt(() => format(parse(shown)))).toEqual([null, shown]);
    });
    expect(await reached).toBe(true);
  });

  test('a pasted table has rows whose pieces make up their text', async () => {
    const list = textOf(
      [
        '\n',
        '\n',
        '|',
        '---',
        '\t',
        '. ',
        ') ',
        'x ',
        'd20',
        'rats',
        '1-5 ',
        '{',
        '}',
        '[[',
        ']]',
        '1d4',
      ],
      20,
    );
    const reached = fuzz(list, 2000, (text) => {
      for (const row of readList(text).rows)
        expect(
          piecesOf(row.text)
            .map(({ source }) => source)
            .join(''),
        ).toBe(row.text);
    });
    expect(await reached).toBe(true);
  });

  test('a note has links that do not overlap, and makes no markup of its own', async () => {
    const context = {
      refs: { 1: { name: '<img>', kind: 'npc' } },
      embeds: {},
      pictures: {},
      pathOf: (id) => `/entry/${id}`,
    };
    const reached = fuzz(textOf(MARKDOWN, 20), 3000, (text) => {
      const bounds = findLinks(text).flatMap(({ from, to }) => [from, to]);
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
      expect(renderMarkdown(text, context)).not.toMatch(/<script|<img|href="javascript:/i);
    });
    expect(await reached).toBe(true);
  });

  test('a secret stays hidden whatever stands before and after it', async () => {
    const around = textOf(MARKDOWN, 8);
    const secret = fc.constantFrom('\n> [!secret]\n> CANARY\n', '\n> [!secret] CANARY\n');
    const reached = fuzz(fc.tuple(around, secret, around), 3000, (parts) =>
      expect(withoutSecrets(parts.join(''))).not.toContain('CANARY'),
    );
    expect(await reached).toBe(true);
  });

  test('a search, by the game master or a player, is never syntax', async () => {
    const { call } = testCampaign(fillSample);
    const query = textOf(
      [
        'tag:',
        'kind:',
        'realm:',
        'npc',
        'Vael',
        'salt',
        '"',
        '*',
        ' ',
        'NEAR(',
        'OR',
        '^',
        ':',
        '%',
      ],
      6,
    );
    const reached = fuzz(query, 500, (text) => {
      call('players.search', { text });
      call('table.page', { query: { list: 'roster', text } });
      call('search', { text });
    });
    expect(await reached).toBe(true);
  });
});

describe('an import', () => {
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, part]) => [
      [key],
      ...pathsIn(part).map((path) => [key, ...path]),
    ]);
  const HTML = [
    '<p>',
    '</p>',
    '<table>',
    '<tr>',
    '<td>',
    '<img src="%">',
    '<section class="secret">',
    '@UUID[',
    'Actor.',
    ']',
    '{',
    '}',
    '[character:',
    '[entity:',
    '|',
    '[[/r ',
    ']]',
    '&amp;',
    '&#',
  ];
  const wrong = fc.oneof(
    fc.constantFrom(
      undefined,
      null,
      true,
      0,
      -1,
      0.5,
      1e21,
      '',
      [],
      [null],
      [[]],
      {},
      'x'.repeat(300),
    ),
    textOf([...HTML, ...MARKDOWN]),
  );

  /** The same files, with a few of their values swapped for wrong ones. */
  const mangled = (files) =>
    fc
      .array(
        fc.tuple(fc.constantFrom(...pathsIn(files).filter((path) => path.length > 1)), wrong),
        { minLength: 1, maxLength: 2 },
      )
      .map((swaps) => {
        const copy = structuredClone(files);
        for (const [path, value] of swaps) {
          const holder = path.slice(0, -1).reduce((part, key) => part?.[key], copy);
          if (holder instanceof Object) holder[path.at(-1)] = structuredClone(value);
        }
        return copy;
      });

  const note = fc.tuple(
    textOf([
      '\n',
      'tags: ',
      'aliases: ',
      'kind: ',
      'arbiter: ',
      '[',
      ']',
      '{',
      '}',
      '&a ',
      '*a',
      '- ',
      ',',
      'npc',
      '? ',
    ]),
    textOf(MARKDOWN, 20),
  );
  const vault = note.map(([front, body]) => ({
    'Ash.md': `---\n${front}\n---\n${body}`,
    'B.md': body,
  }));

  test.each([
    ['a vault', vault],
    ['Foundry documents', mangled(SOURCES.foundry)],
    ['a Kanka export', mangled(SOURCES.kanka)],
    [
      'a Calendarium calendar',
      mangled({ 'Gull.md': 'A ship.', [CALENDARIUM_FILE]: SOURCES.calendarium }),
    ],
  ])('of %s, mangled, is previewed or refused', async (_, files) => {
    const { look } = transferring();
    expect(await fuzz(files, 100, look)).toBe(true);
  });

  test('of our own export, mangled, is refused or leaves a sound campaign that can be read', async () => {
    const sample = transferring(fillSample);
    const pack = JSON.parse(
      readFileSync(
        await sample.save('json', {
          ids: sample.call('table.ids', { query: { list: 'roster' } }).slice(0, 3),
        }),
        'utf8',
      ),
    );
    const { call, load, store } = transferring();
    const reached = fuzz(mangled({ 'pack.json': pack }), 40, async (files) => {
      await load(files, { existing: 'copy' });
      expect(call('campaign.check', {})).toEqual(SOUND);
      for (const id of store().values('SELECT id FROM entries')) call('entry.get', { id });
      call('history.undo', {});
    });
    expect(await reached).toBe(true);
  });
});

test('a campaign with bytes overwritten anywhere is refused, or opens and can be checked', async () => {
  const source = testCampaign();
  source.add('npc', 'Oswin', { body: 'A reeve of [[Vael]].' });
  const whole = readFileSync(source.file);
  const file = join(scratchFolder(), 'spoilt.arbiter');
  // The start of a page is where its structure is.
  const spot = fc.tuple(
    fc.nat(whole.length / 4096 - 1),
    fc.oneof(fc.nat(110), fc.nat(4095)),
    fc.nat(255),
  );
  const reached = fuzz(fc.array(spot, { minLength: 1, maxLength: 4 }), 60, (spots) => {
    const bytes = Buffer.from(whole);
    for (const [page, offset, byte] of spots) bytes[page * 4096 + offset] = byte;
    writeFileSync(file, bytes);
    const campaign = Campaign.open(file);
    try {
      campaign.call('campaign.check', {});
    } finally {
      campaign.close();
    }
  });
  expect(await reached).toBe(true);
});
