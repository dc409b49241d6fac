import { attempt } from 'es-toolkit';
import { expect, test } from 'vitest';
import { commandTable } from '#electron/core/commands.ts';
import { FEATURES } from '#electron/host/features.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { testCampaign } from '#electron/testing.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { inputMaker } from './inputs.ts';

const { commands, handlers } = commandTable(FEATURES);
const PLAIN = Object.keys(commands).filter((name) => typeof handlers[name] === 'function');
const TRIES = 20;

test('no write changes the answer to a read without naming one of its tables', () => {
  let written;
  const { call, dispatch, store, tablesRead } = testCampaign(fillSample, {
    onChange: (tables) => (written = tables),
  });
  store().database.pragma('synchronous = OFF');
  const inputFor = inputMaker({ call, store: store() }, new Dice(Number(process.env.SEED ?? 1)));
  const ask = (name, input) => ({
    name,
    input,
    answer: JSON.stringify(attempt(() => dispatch(name, input))),
    tables: tablesRead(name),
  });
  function accepted(name) {
    for (let tries = 0; tries < TRIES; tries += 1) {
      const [, read] = attempt(() => ask(name, inputFor(name)));
      if (read?.answer.startsWith('[null')) return [read];
    }
    return [];
  }

  // Those that roll dice answer differently each time.
  let reads = PLAIN.filter((name) => !commands[name].writes)
    .flatMap(accepted)
    .filter(({ name, input, answer }) => ask(name, input).answer === answer);
  expect(reads.length).toBeGreaterThan(80);

  let spared = 0;
  for (const write of PLAIN.filter((name) => commands[name].writes)) {
    if (accepted(write).length === 0) continue;
    const isSpared = ({ answer, tables }) =>
      written && answer.startsWith('[null') && !tables.some((table) => written.includes(table));
    const before = reads;
    reads = reads.map(({ name, input }) => ask(name, input));
    const changed = before.filter((read, index) => read.answer !== reads[index].answer);
    expect(changed.filter(isSpared).map(({ name }) => `${name} after ${write}`)).toEqual([]);
    spared += before.filter(isSpared).length;
  }
  expect(spared).toBeGreaterThan(1000);
}, 120_000);
