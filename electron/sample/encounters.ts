import type { Patch } from '#shared/model/patch.ts';
import type { SampleFiller } from './filler.ts';

const ARMS: Record<string, Patch> = {
  'Sir Gawen Thistle': { shield: 'Medium shield', armour: 'Mail' },
  'Hrumund Slatejaw': { armour: 'Leather' },
  'Tibby Eelfoot': {
    weapon: 'Knife',
    offHand: 'Knife',
    armour: 'Padded',
  },
};

const levels = (skills: Record<string, number>): Patch =>
  Object.fromEntries(Object.entries(skills).map(([skill, bought]) => [skill, { bought }]));

const BANDIT = {
  background: 'Thug',
  startingAge: 25,
  stats: {
    MI: 58,
    EN: 52,
    AG: 47,
    DX: 45,
    IN: 38,
    RE: 40,
    SP: 35,
    PE: 33,
    LU: 41,
    MAS: 61,
    TL: 30,
  },
  powRoll: 20,
  skills: levels({ Club: 55, Bow: 45, Block: 45, Evade: 30, Bushwhack: 10, Grapple: 20 }),
  gear: { weapon: 'Mace', armour: 'Leather' },
};

export const addEncounters: SampleFiller = ({ campaign, create, idOf }) => {
  const setSheet = (name: string, patch: Patch): unknown =>
    campaign.call('sheet.update', { ids: [idOf(name)], system: 'sicarius', patch });
  for (const [name, gear] of Object.entries(ARMS)) setSheet(name, { gear });
  setSheet('Hearthbrand', { arms: { weapon: 'Sword', extraPB: 1 } });
  setSheet('The Red Pen', { arms: { weapon: 'Knife' } });

  const placeId = idOf('Brine Gate');
  create([
    {
      kind: 'npc',
      name: 'Ford bandit',
      tags: ['template'],
      body: 'One of many. Encounters use copies, so this sheet is never wounded.',
      placeId,
      sheets: { sicarius: BANDIT },
    },
    {
      kind: 'encounter',
      name: 'Ambush at the ford',
      placeId,
      body: 'The bandits want the salt, not a fight. One of them hangs back among the willows with a bow.',
    },
    {
      kind: 'encounter',
      name: 'Rats in the cellar',
      placeId: idOf('The Heron and Lamp'),
      body: 'Run by plain initiative, as for any other game.',
    },
  ]);

  let id = idOf('Ambush at the ford');
  const change = (combatant: number, set: { sheet?: Patch; own?: Patch; name?: string }): unknown =>
    campaign.call('combatant.update', { id, combatant, set });
  campaign.call('encounter.update', { id, set: { seed: 1 } });
  campaign.call('combatant.add', { id, entryId: idOf('The Party') });
  campaign.call('combatant.add', { id, entryId: idOf('Ford bandit'), copies: 5, side: 'Bandits' });
  const [leader = 0, archer = 0] = campaign
    .call('encounter.get', { id })
    .combatants.slice(-2)
    .map((one) => one.id);
  change(leader, { sheet: { gear: { shield: 'Small shield' } } });
  change(archer, { name: 'Bandit archer', sheet: { gear: { ranged: 'Bow' } }, own: { at: 60 } });
  campaign.call('encounter.update', { id, set: { mapId: idOf('Plan of the Crossing') } });
  // The party comes up the road from the west, and the archer waits among the willows.
  campaign.call('encounter.get', { id }).combatants.forEach(({ id: combatant, side }, index) => {
    const [column, row] =
      combatant === archer
        ? [16, 14]
        : [(side === 'Bandits' ? 15 : 10) + (index % 2), 8 + (index % 3)];
    change(combatant, { own: { spot: { x: (column + 0.5) / 28, y: (row + 0.5) / 18 } } });
  });

  id = idOf('Rats in the cellar');
  campaign.call('encounter.update', { id, set: { mode: 'plain', seed: 1 } });
  campaign.call('combatant.add', { id, name: 'The potboy', side: 'Inn' });
  campaign.call('combatant.add', { id, name: 'Rat', copies: 3, side: 'Rats' });
  change(1, { sheet: { hitPoints: 9 } });
  for (const rat of [2, 3, 4]) change(rat, { sheet: { hitPoints: 2, initiative: '1d20+2' } });
};
