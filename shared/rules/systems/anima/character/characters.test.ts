import { expect, test } from 'vitest';
import { animaCampaign } from '../testing.ts';
import { transferring } from '#electron/transfer/testing.ts';

test('a roster file fills Anima sheets, and they come out in an export', async () => {
  const { call, load, find, roster } = transferring();
  call('system.switch', { id: 'anima', on: true });
  await load({
    'cast.csv': 'Name,Anima level,Gnosis,Natura,Anima Presence,Zeon\nSphinx,12,25,10,85,900\n',
  });
  const sheet = find('Sphinx').sheets.anima;
  expect(sheet).toMatchObject({ level: 12, gnosis: 25, natura: 10, presence: 85, zeon: 900 });
  const written = await roster();
  expect(written).toContain('Anima level,Gnosis,Natura,Anima Presence,Zeon');
  expect(written).toContain('12,25,10,85,900');
});

test('characteristics, skills and levels are @names in a dice formula', () => {
  const { call, npc } = animaCampaign();
  const id = npc('Ada', {
    level: 4,
    stats: { WP: 9 },
    skills: { 'Sleight of Hand': 70 },
    otherSkills: { a: { name: 'Notice', score: 300, order: 1 } },
  });
  const { results } = call('dice.roll', {
    formula: '1d1 + @WP + @sleightOfHand + @Notice + @Level * 1000',
    ids: [id],
  });
  expect(JSON.stringify(results)).toContain('4380');
});

test('nobody rolls while a demon has them senseless', () => {
  const { call, npc, plan, wait } = animaCampaign();
  const id = npc('Ada', { wakesAt: call('campaign.get', {}).now + 60 });
  expect(plan('check', id).obstacle).toBe('Ada lies senseless.');
  wait(60);
  expect(plan('check', id).obstacle).toBeUndefined();
});

test('a name that the sheet could not hold is turned down in the form', () => {
  const { npc, plan } = animaCampaign();
  expect(plan('study', npc('Ada'), { language: 'x'.repeat(81) }).obstacle).toBe(
    'Language: at most 80 characters.',
  );
});

test('a live list tells players nothing that the stat block keeps secret', () => {
  const { call, add } = animaCampaign();
  const body = (open, secret) => `Open \`= this.sheet.${open}\`, secret \`= this.sheet.${secret}\``;
  const ada = add('pc', 'Ada', {
    body: body('level', 'gnosis'),
    visibility: 'players',
    sheets: { anima: { level: 4, gnosis: 37 } },
  });
  const blade = add('item', 'Blade', {
    body: body('presence', 'demonLevel'),
    visibility: 'players',
    sheets: { anima: { demonic: { soulDp: 1800 } } },
  });
  call('print.revealNumbers', { id: blade, visibility: 'players' });
  const read = [ada, blade].map((id) => call('players.entry', { id }).body.markdown);
  expect(read).toEqual(['Open 4, secret -', 'Open 25, secret -']);
});
