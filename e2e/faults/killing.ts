// Kills Arbiter at a random moment of its work, and looks at what is left.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  watch,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { mapValues } from 'es-toolkit';
import { backupFolder, isDraft, listBackups } from '#electron/core/file/backups/folder.ts';
import { holds, pictureFolderIn, picturesApart } from '#electron/core/file/backups/pictures.ts';
import { damageIn, visit } from '#electron/core/file/connect.ts';
import { PIECE_BYTES, pictureContent } from '#electron/core/file/pictures.ts';
import { query } from '#electron/features/backups/testing.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { COMMAND_LINE, commandLine, startHost } from './host.ts';

const LIFE_MS = 700;
/** Each campaign lives through this many kills, so that they pile up but it stays small. */
const KILLS_A_CAMPAIGN = 20;
const ROWS = 150;
/** The last is stored in two pieces. */
const PICTURE_SIZES = [100, 50_000, 300_000, PIECE_BYTES + 1];
const GIF = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');
const FORMAT_1 = join(import.meta.dirname, '../../electron/core/file/formats/1.arbiter.gz');
const DAY = 86_400;

/** Enough of a campaign to tell which of the commands below it has had. */
function stateOf(file: string) {
  const one = (sql: string) => query(file, sql)[0];
  return {
    text: one('SELECT text FROM bodies WHERE entry_id = 1'),
    entries: one('SELECT count(*) FROM entries'),
    faces: one('SELECT count(picture) FROM entries'),
    now: one('SELECT now FROM campaign'),
  };
}

/** Each gives a command, and what the state is once that has been done. */
function commandsOn(file: string, dice: Dice) {
  const fresh = () => `w${dice.roll(2 ** 30)}`;
  const edit = (state) => {
    const text = `${fresh()} `.repeat(dice.roll(2000)) + 'end';
    return ['entry.update', { id: 1, set: { body: text } }, { ...state, text }];
  };
  const create = (state) => [
    'entry.create',
    { entries: [{ kind: 'npc', name: fresh() }] },
    { ...state, entries: state.entries + 1 },
  ];
  const load = (state) => {
    const source = `${file}.${fresh()}.csv`;
    const rows = Array.from({ length: ROWS }, () => `${fresh()},${dice.roll(100)},${fresh()}`);
    writeFileSync(source, ['Name,MI,Notes', ...rows].join('\n'));
    return ['transfer.import', { source }, { ...state, entries: state.entries + ROWS }];
  };
  const loadPictures = (state) => {
    const source = `${file}.${fresh()}`;
    mkdirSync(source);
    for (const size of PICTURE_SIZES) {
      const name = fresh();
      writeFileSync(join(source, `${name}.gif`), Buffer.concat([GIF, Buffer.alloc(size, name)]));
      writeFileSync(join(source, `${name}.md`), `---\nimage: ${name}.gif\n---\n`);
    }
    // The note and the picture's own entry both show it.
    const more = 2 * PICTURE_SIZES.length;
    const after = { ...state, entries: state.entries + more, faces: state.faces + more };
    return ['transfer.import', { source }, after];
  };
  const advance = (state) => [
    'clock.advance',
    { seconds: DAY },
    { ...state, now: state.now + DAY },
  ];
  const backUp = (state) => ['backup.start', {}, state];
  const restore = (state) => {
    const [latest] = listBackups(file);
    if (!latest) return backUp(state);
    return [
      'backup.restore',
      { file, name: latest.name },
      stateOf(join(backupFolder(file), latest.name)),
    ];
  };
  return {
    edits: [edit, edit, create],
    imports: [load],
    'picture imports': [loadPictures],
    backups: [backUp, edit, edit, edit],
    'clock advances': [advance],
    restores: [edit, restore],
  };
}

const draftsOf = (file: string) => readdirSync(backupFolder(file)).filter(isDraft).length;

/** The campaign passes its check, and it and its latest backups have every byte of their pictures. */
function assertSound(file: string) {
  const { status, stderr } = commandLine('check', file);
  assert.equal(status, 0, stderr);
  visit(file, (store) => {
    for (const key of store.values<string>('SELECT hash FROM pictures'))
      assert.equal(hash('sha256', pictureContent(store, key).bytes), key);
  });
  const folder = backupFolder(file);
  for (const { name } of listBackups(file).slice(0, 3))
    visit(join(folder, name), (store) => {
      assert.deepEqual(damageIn(store), []);
      assert(picturesApart(store).every((picture) => holds(pictureFolderIn(folder), picture)));
    });
}

/** Opens a campaign of format 1, and gives the time from the start of its backup until the process ends. */
async function migrate(file: string, killAfter?: number) {
  writeFileSync(file, gunzipSync(readFileSync(FORMAT_1)));
  mkdirSync(backupFolder(file));
  const watcher = watch(backupFolder(file));
  const child = spawn(process.execPath, [COMMAND_LINE, 'call', file, 'campaign.get']);
  const exited = once(child, 'exit');
  await Promise.race([once(watcher, 'change'), exited]);
  watcher.close();
  const start = performance.now();
  if (killAfter) setTimeout(() => child.kill('SIGKILL'), killAfter);
  await exited;
  return performance.now() - start;
}

const contentsOf = (file: string) =>
  ['entries', 'bodies', 'sheets', 'steps', 'changes'].map((table) =>
    visit(file, (store) => store.rows(`SELECT * FROM ${table}`)),
  );

async function killMigration(file: string, dice: Dice) {
  const untroubled = `${file}.untroubled`;
  await migrate(file, dice.roll(Math.ceil(await migrate(untroubled))));
  const midCommit = Number(existsSync(`${file}-journal`));
  const acknowledged = Number(!midCommit && query(file, 'PRAGMA user_version')[0] > 1);
  const midBackup = draftsOf(file);
  assertSound(file);
  assert.deepEqual(contentsOf(file), contentsOf(untroubled));
  assert.equal(listBackups(file)[0].occasion, 'migration');
  return { kills: 1, acknowledged, midCommit, midBackup };
}

async function killOnce(file: string, commands, dice: Dice) {
  const drafts = draftsOf(file);
  let [state, next, acknowledged] = [stateOf(file), undefined, 0];
  const host = await startHost(file);
  const started = performance.now();
  let killed;
  try {
    for (;;) {
      const [command, input, after] = commands[acknowledged % commands.length](state);
      next = after;
      const reply = await host.ask(command, input);
      if (!reply.ok) {
        assert.equal(reply.error.message, 'killed');
        break;
      }
      [state, acknowledged] = [after, acknowledged + 1];
      // From the first answer, so that a slow machine is not killed before it has begun.
      const life = Math.max(LIFE_MS, Math.ceil(performance.now() - started));
      killed ??= delay(dice.roll(life)).then(host.kill);
    }
  } finally {
    await (killed ?? host.kill());
  }
  const midCommit = Number(existsSync(`${file}-journal`));

  assertSound(file);
  // The command that was under way is there whole or not at all.
  const found = stateOf(file);
  if (!isDeepStrictEqual(found, next)) assert.deepEqual(found, state);
  return { kills: 1, acknowledged, midCommit, midBackup: Number(draftsOf(file) > drafts) };
}

/** Throws at the first loss, and then leaves the files to be looked at. Gives counts for each kind of work. */
export async function killRepeatedly(times: number, seed: number) {
  const dice = new Dice(seed);
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-kill-'));
  const sample = join(folder, 'sample.arbiter');
  assert.equal(commandLine('new', sample, '--sample').status, 0);

  const tally: Record<string, Record<string, number>> = {};
  for (let round = 0; round < times; round += 1) {
    const file = join(folder, `${Math.floor(round / KILLS_A_CAMPAIGN)}.arbiter`);
    if (round % KILLS_A_CAMPAIGN === 0) {
      copyFileSync(sample, file);
      mkdirSync(backupFolder(file));
    }
    const kinds = Object.entries({
      ...mapValues(commandsOn(file, dice), (commands) => () => killOnce(file, commands, dice)),
      migrations: () => killMigration(join(folder, `old ${round}.arbiter`), dice),
    });
    const [work, kill] = kinds[round % kinds.length];
    const counts = await kill().catch((cause) => {
      throw new Error(`Kill ${round + 1}, during ${work}, harmed a file in ${folder}.`, { cause });
    });
    tally[work] ??= {};
    for (const [name, count] of Object.entries(counts))
      tally[work][name] = (tally[work][name] ?? 0) + count;
  }
  rmSync(folder, { recursive: true });
  return tally;
}
