// Kills Arbiter at a random moment of its work, and looks at what is left.
import assert from 'node:assert/strict';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { backupFolder, listBackups } from '#electron/core/file/backups/folder.ts';
import { query } from '#electron/features/backups/testing.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { commandLine, startHost } from './host.ts';

const LONGEST_LIFE_MS = 700;
/** Each campaign lives through this many kills, so that they pile up but it stays small. */
const KILLS_A_CAMPAIGN = 20;
const ROWS = 150;
const DAY = 86_400;

/** Enough of a campaign to tell which of the commands below it has had. */
function stateOf(file: string) {
  const one = (sql: string) => query(file, sql)[0];
  return {
    text: one('SELECT text FROM bodies WHERE entry_id = 1'),
    entries: one('SELECT count(*) FROM entries'),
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
    backups: [backUp, edit, edit, edit],
    'clock advances': [advance],
    restores: [edit, restore],
  };
}

const draftsOf = (file: string) =>
  readdirSync(backupFolder(file)).filter((name) => name.endsWith('.partial')).length;

async function killOnce(file: string, commands, dice: Dice) {
  const drafts = draftsOf(file);
  let [state, next, acknowledged] = [stateOf(file), undefined, 0];
  const host = await startHost(file);
  const killed = delay(dice.roll(LONGEST_LIFE_MS)).then(host.kill);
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
    }
  } finally {
    await killed;
  }
  const midCommit = Number(existsSync(`${file}-journal`));

  const { status, stderr } = commandLine('check', file);
  assert.equal(status, 0, stderr);
  // The command that was under way is there whole or not at all.
  const found = stateOf(file);
  if (!isDeepStrictEqual(found, next)) assert.deepEqual(found, state);
  for (const { name } of listBackups(file).slice(0, 3))
    assert.deepEqual(query(join(backupFolder(file), name), 'PRAGMA integrity_check'), ['ok']);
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
    const kinds = Object.entries(commandsOn(file, dice));
    const [work, commands] = kinds[round % kinds.length];
    const counts = await killOnce(file, commands, dice).catch((cause) => {
      throw new Error(`Kill ${round + 1}, during ${work}, harmed ${file}.`, { cause });
    });
    tally[work] ??= {};
    for (const [name, count] of Object.entries(counts))
      tally[work][name] = (tally[work][name] ?? 0) + count;
  }
  rmSync(folder, { recursive: true });
  return tally;
}
