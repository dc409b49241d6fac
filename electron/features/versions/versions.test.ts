import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';

function writing() {
  const campaign = testCampaign();
  const id = campaign.add('note', 'Note');
  return {
    ...campaign,
    id,
    write: (body, run?) => campaign.call('entry.update', { id, set: { body } }, run),
    texts: () =>
      campaign
        .call('version.list', { id })
        .map((version) => campaign.call('version.get', { id: version.id })),
  };
}

test('each step keeps the text that it replaced, and restoring one is a step too', () => {
  const { call, get, id, texts, write } = writing();
  for (const [body, run] of [
    ['a', '1'],
    ['ab', '1'],
    ['abc', '2'],
    ['abcd', '2'],
  ])
    write(body, run);
  expect(texts()).toEqual(['ab']);
  call('version.restore', { id: call('version.list', { id })[0].id });
  expect(get(id).body).toBe('ab');
  call('history.undo', {});
  expect(get(id).body).toBe('abcd');
});

test('text survives being deleted inside a run, and being undone and typed over', () => {
  const { call, texts, write } = writing();
  const page = 'A long paragraph that took a good while to write, all in one go.';
  for (const body of [page, 'x']) write(body, 'run');
  call('history.undo', {});
  write('something else');
  expect(texts()).toEqual(['x', page]);
});

test('old versions are thinned, never emptied', () => {
  const { clock, texts, write } = writing();
  for (let edit = 0; edit < 400; edit += 1) {
    write(`Text ${edit}`);
    clock.now += 12 * 3_600_000;
  }
  const kept = texts();
  expect(kept.length).toBeLessThan(100);
  expect(kept[0]).toBe('Text 398');
  expect(Number(kept.at(-1).slice(5))).toBeLessThan(61);
});

test('the earlier texts of a deleted entry stay only while undo can bring it back', () => {
  const { add, call, store } = testCampaign();
  function writeAndDelete(body) {
    const id = add('note', 'Plan', { body });
    call('entry.update', { id, set: { body: '' } });
    call('trash.add', { ids: [id] });
    call('trash.empty', {});
  }
  writeAndDelete('Forgotten');
  store().run('DELETE FROM steps');
  writeAndDelete('First');
  writeAndDelete('Second');
  expect(store().values('SELECT text FROM versions')).toEqual(['First', 'Second']);
});
