import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '#electron/testing.ts';

const root = join(import.meta.dirname, '../..');
const ROSTER = join(root, 'samples/roster.csv');

function commandLine() {
  const cwd = scratchFolder();
  const run = (args, input?) =>
    spawnSync(process.execPath, [join(root, 'build/launcher.js'), ...args], {
      cwd,
      input,
      encoding: 'utf8',
    });
  return { cwd, run, json: (...args) => JSON.parse(run(args).stdout) };
}

const EXAMPLES = globSync('shared/rules/systems/*/examples.jsonl', { cwd: root });

test.each(EXAMPLES)(
  'every example in %s passes through calc, and explains each of its values',
  (file) => {
    const examples = readFileSync(join(root, file), 'utf8');
    const { stdout, status } = commandLine().run(['calc'], examples);
    const [questions, answers] = [examples, stdout].map((text) =>
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    );
    expect(answers).toMatchObject(questions.map((question) => ({ values: question.expect })));
    for (const { values, steps } of answers) {
      expect(
        steps
          .filter(({ formula, section, terms }) => formula && section && terms.length > 0)
          .map(({ name }) => name),
      ).toEqual(Object.keys(values));
    }
    expect(status).toBe(0);
  },
);

test('calc answers each bad line with an error and goes on', () => {
  const lines = [
    'nonsense',
    '{"rule":"no.such"}',
    '',
    '{"rule":"sicarius.karm","given":{"pow":1,"chaos":51}}',
    '{"rule":"dice.chance","given":{"target":60}}',
  ];
  const { stdout, status } = commandLine().run(['calc'], lines.join('\r\n'));
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { error: expect.stringContaining('not JSON') },
    { error: 'There is no rule named "no.such".' },
    { error: 'C/O must be a whole number from −50 to +50, not 51.' },
    { values: { probability: 0.6 } },
  ]);
  expect(status).toBe(1);
});

test('new, import, search, call, export and check work together', () => {
  const { cwd, run, json } = commandLine();
  run(['new', 'a.arbiter']);
  const report = { created: { npc: 8, realm: 4 }, links: { resolved: 0, unresolved: 0 } };
  expect(json('import', 'a.arbiter', ROSTER, '--dry-run', '--json')).toMatchObject(report);
  expect(json('search', 'a.arbiter', 'oswin', '--json')).toEqual([]);
  expect(json('import', 'a.arbiter', ROSTER, '--json')).toMatchObject(report);
  expect(json('search', 'a.arbiter', 'oswin', '--json')).toEqual([
    { id: 2, name: 'Oswin Thackeray', kind: 'npc' },
  ]);
  expect(json('call', 'a.arbiter', 'sheet.figures', '{"id":2,"system":"sicarius"}').LIF.value).toBe(
    259,
  );
  run(['export', 'a.arbiter', 'out.csv', '--format', 'csv']);
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toContain('Éowyr Søndergaard');

  new Database(join(cwd, 'a.arbiter')).exec('DELETE FROM search_keys').close();
  expect(run(['check', 'a.arbiter'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('stale search index'),
  });
  expect(run(['check', 'a.arbiter', '--repair']).status).toBe(0);
  expect(run(['check', 'a.arbiter']).status).toBe(0);
});

test('a campaign leaves in each format, and a second import offers to update', () => {
  const { cwd, run, json } = commandLine();
  run(['new', 'a.arbiter']);
  writeFileSync(join(cwd, 'Ann.md'), 'Knows [[Bob]].');
  expect(json('import', 'a.arbiter', 'Ann.md', '--json')).toEqual({
    created: { note: 1 },
    links: { resolved: 0, unresolved: 1 },
    warnings: ['Links that lead nowhere keep their words: Bob.'],
  });
  writeFileSync(join(cwd, 'Ann.md'), 'Knows nobody.');
  expect(run(['import', 'a.arbiter', 'Ann.md']).stdout).toContain('Choose with --existing update');
  expect(run(['import', 'a.arbiter', 'Ann.md', '--existing', 'update']).stdout).toContain(
    'updated 1 entry',
  );
  for (const [out, format, page] of [
    ['all.json', 'json', 'all.json'],
    ['vault', 'markdown', 'vault/Ann.md'],
    ['site', 'html', 'site/notes/Ann.html'],
  ]) {
    expect(run(['export', 'a.arbiter', out, '--format', format]).stdout).toContain('Wrote 1 note');
    expect(readFileSync(join(cwd, page), 'utf8')).toContain('Knows nobody.');
  }
});

// Windows has no way to send Ctrl+C to one process.
test.skipIf(process.platform === 'win32')('Ctrl+C takes back a half-written import', async () => {
  const { cwd, run, json } = commandLine();
  run(['new', 'a.arbiter']);
  const names = Array.from({ length: 10_000 }, (_, n) => `Guard ${n},Human`);
  writeFileSync(join(cwd, 'guards.csv'), ['Name,Species', ...names].join('\n'));
  const args = [join(root, 'build/launcher.js'), 'import', 'a.arbiter', 'guards.csv'];
  const child = spawn(process.execPath, args, { cwd });
  const isWriting = () => existsSync(join(cwd, 'a.arbiter-journal'));
  await vi.waitUntil(isWriting, { timeout: 30_000, interval: 10 });
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect([isWriting(), json('search', 'a.arbiter', 'Guard', '--json')]).toEqual([false, []]);
});

test.each([
  [['new', 'a.arbiter'], 'a.arbiter already exists.'],
  [['check', 'notes.txt'], 'notes.txt is not an Arbiter campaign.'],
  [['serve', 'notes.txt'], 'notes.txt is not an Arbiter campaign.'],
  [['import', 'a.arbiter', 'none.csv'], 'none.csv does not exist.'],
  [['export', 'a.arbiter', './a.arbiter', '--format', 'json'], 'which an export never overwrites.'],
  [['export', 'a.arbiter', '.', '--format', 'html'], 'is not empty'],
  [['export', 'a.arbiter', 'out'], 'Name a format'],
  [['call', 'a.arbiter', 'entry.get', '{'], 'The input is not JSON'],
  [['calc', 'sicarius.karm', '{"pow":"x","chaos":0}'], 'not "x".'],
  [['backup', 'a.arbiter', 'b.arbiter'], 'too many arguments'],
  [['serch', 'a.arbiter', 'oswin'], 'There is no command named "serch"'],
])('%j fails with one sentence', (args, sentence) => {
  const { cwd, run } = commandLine();
  run(['new', 'a.arbiter']);
  writeFileSync(join(cwd, 'notes.txt'), 'Not a campaign at all.');
  const { status, stdout, stderr } = run(args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(sentence)]);
});
