import { expect, test } from 'vitest';
import { findDice } from '#shared/markdown/dice.ts';
import { transferring } from '../testing.ts';

const [BITE, BREATH, RULES, PAGE, HIDDEN] = ['B', 'F', 'R', 'P', 'H'].map((letter) =>
  letter.repeat(16),
);
const activities = {
  [BITE]: {
    _id: BITE,
    attack: { ability: '', bonus: '' },
    damage: { includeBase: true, parts: [{ number: 2, denomination: 6, types: ['cold'] }] },
  },
  [BREATH]: {
    _id: BREATH,
    save: { ability: ['dex'], dc: { calculation: 'con', formula: '99' } },
    target: { template: { size: '30' } },
    damage: { parts: [{ number: 4, denomination: 8, types: ['fire'] }] },
  },
};
const weapon = (value) => ({
  _id: BITE,
  name: 'Bite',
  type: 'weapon',
  system: {
    description: { value },
    range: { reach: 10 },
    damage: { base: { number: 1, denomination: 10, types: ['piercing'] } },
    loop: '@item.loop',
    when: 'it is &Reference[Prone apply=false]',
    activities,
  },
});
/** Its proficiency bonus is 3. */
const drake = (value) => ({
  name: 'Marsh Drake',
  type: 'npc',
  system: {
    abilities: { str: { value: 18 }, con: { value: 14 }, cha: { value: 8 } },
    attributes: { spellcasting: 'cha' },
    skills: { ath: { ability: 'str', value: 1 } },
    details: { cr: 5 },
  },
  items: [weapon(value)],
});

async function textOf(document) {
  const { load, get } = transferring();
  await load({ 'a.json': document });
  return get(1).body;
}

test.each([
  ['The [[lookup @name lowercase]]{monster} bites.', 'The marsh drake bites.'],
  ['A [[lookup @nothing]]{guess}', 'A guess'],
  [`[[lookup @target.template.size activity=${BREATH}]] feet`, '30 feet'],
  [`[[lookup @save.dc.value activity=${BREATH}]], [[lookup @skills.ath.passive]]`, '13, 17'],
  ['[[lookup @item.loop]]', 'item loop'],
  ['[[/attack extended]].', '*Melee Attack Roll:* +7 (1d20+7), reach 10 ft.'],
  ['[[/damage average extended]]', '*Hit:* 9 (1d10 + 4) piercing damage plus 7 (2d6) cold damage'],
  [`[[/damage average activity=${BREATH}]]`, '18 (4d8) fire'],
  ['[[/damage (@prof + 1)d4 + @abilities.cha.mod type=acid]]', '4d4 - 1 acid'],
  ['[[/damage 1d6 fire &amp; 5 cold]]', '1d6 fire plus 5 cold'],
  ['[[/healing 2d4 temp]]', '2d4 temporary hit points'],
  ['[[/r 1d4]]{Level [[lookup @details.cr]], if &amp;Reference[Prone]}', 'Level 5, if Prone (1d4)'],
  ['[[/r 20 - 1d4]]', '{20 - 1d4}'],
  ['If [[lookup @item.when]]', 'If it is Prone'],
  ['[[/save]]', 'DC 13 Dexterity'],
  ['[[/save ability=wis dc=@attributes.spell.dc format=long]]', 'DC 10 Wisdom saving throw'],
  [
    '[[/check ability=int skill=inv dc=12]], [[/skill ath 10]]',
    'DC 12 Intelligence (Investigation), DC 10 Strength (Athletics)',
  ],
  [`[[/item .${BITE}]], [[/award 50gp]], [[ceil(@details.cr / 2)]]`, 'Bite, 50 GP, 3'],
  ['@Check[fortitude|dc:20|basic] save', 'DC 20 basic Fortitude save'],
  ['@Check[type:thievery|dc:18|showDC:gm]', '%%DC 18 Thievery%%'],
  ['@Damage[(2d6+4)[slashing],1d6[persistent,fire]]', '2d6+4 slashing plus 1d6 persistent fire'],
  ['A @Template[type:burst|distance:20]', 'A 20-foot burst'],
])('in an item of an actor, %s', async (html, written) => {
  expect((await textOf(drake(`<p>${html}</p>`))).split('\n').at(-1)).toBe(`> ${written}`);
});

test('an item without an owner rolls its own dice, and invents no bonus', async () => {
  const body = await textOf(weapon('<p>[[/attack extended]]. [[/damage]]. [[/save]]</p>'));
  expect(body).toContain(
    '*Melee Attack Roll:* reach 10 ft. 1d10 piercing plus 2d6 cold. Dexterity',
  );
  expect(findDice(body).map(({ formula }) => formula)).toEqual(['1d10', '2d6']);
});

test('a reference and an embed lead to the heading of their page, unless it is hidden', async () => {
  const pages = [
    { _id: PAGE, name: 'Dim Light', type: 'rule', text: { content: '<p>Dusk.</p>' } },
    { _id: HIDDEN, name: 'CANARY', ownership: { default: 0 }, text: { content: '<p>x</p>' } },
  ];
  const content = `<p>&amp;Reference[dimlight apply=false] @UUID[.${HIDDEN}]{it}</p><p>@Embed[JournalEntry.${RULES}.JournalEntryPage.${PAGE} inline]</p>`;
  expect(
    await textOf([
      { name: 'Cave', content },
      { _id: RULES, name: 'Rules', pages },
    ]),
  ).toBe('[[#2#Dim Light|Dim Light]] [[#2|it]]\n\n![[#2#Dim Light]]');
});
