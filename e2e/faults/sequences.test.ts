import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { commandTable } from '#electron/core/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { inputMaker } from './inputs.ts';
import { FEATURES } from '#electron/host/features.ts';

const { commands } = commandTable(FEATURES);

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 2);
/** For the commands that no run has found an input for yet. */
const SPARE_RUNS = 10;
const TRIES = 60;

const WRITING = Object.keys(commands).filter((name) => commands[name].writes);
/** They write only what is outside the journal, so they make no step. */
const STEPLESS = ['campaign.reindex', 'attachment.add'];

test(
  'after every writing command in any order, undoing all gives the start and redoing all the end',
  async () => {
    const { call, dispatch, snapshot, store } = testCampaign(fillSample);
    // Power cuts are the kill test's business, and waiting for the disk would be most of this one.
    store().database.pragma('synchronous = OFF');
    call('stage.attend', { present: true });
    const dice = new Dice(SEED);
    const inputFor = inputMaker({ call, store: store() }, dice);
    const history = () => store().value('SELECT json_array(max(id), total(undone)) FROM steps');
    const neverDone = new Set(WRITING);

    /** Tries until the command changes something. Any input may be refused, but none may be a fault. */
    async function attempt(name) {
      const before = history();
      for (let tries = 0; tries < TRIES; tries += 1) {
        let input;
        try {
          input = inputFor(name);
          await dispatch(name, input);
          if (history() !== before || STEPLESS.includes(name)) return neverDone.delete(name);
        } catch (cause) {
          if (!(cause instanceof Refusal))
            throw new Error(`${name} ${JSON.stringify(input)}`, { cause });
        }
      }
    }
    function travel(way, most = Infinity) {
      let steps = 0;
      for (; steps < most && call('campaign.get', {})[way]; steps += 1) call(`history.${way}`, {});
      expect(call('campaign.check', {})).toEqual(SOUND);
      return steps;
    }

    /** What these need before they can do anything, and chance seldom gives. */
    const OPENINGS = {
      'history.redo': () => attempt('history.undo'),
      'query.tick': () =>
        call('entry.create', { entries: [{ kind: 'note', name: 'To do', body: '- [ ] Ask' }] }),
      'chronicle.settle': () =>
        call('clock.advance', { seconds: 60 * 86_400, stopAtDecision: true }),
    };

    const start = snapshot();
    for (let run = 0; run < (neverDone.size > 0 ? RUNS + SPARE_RUNS : RUNS); run += 1) {
      const order = [...WRITING, ...WRITING].map((name) => [dice.roll(1e9), name]);
      for (const [, name] of order.sort(([a], [b]) => a - b)) {
        await OPENINGS[name]?.();
        await attempt(name);
      }
      expect(call('campaign.check', {})).toEqual(SOUND);
      const end = snapshot();
      const steps = travel('undo');
      expect(snapshot()).toEqual(start);
      travel('redo', steps);
      expect(snapshot()).toEqual(end);
      travel('undo');
    }
    // One that is listed here needs a line in `inputs.ts`.
    expect([...neverDone]).toEqual([]);
  },
  RUNS * 60_000,
);
