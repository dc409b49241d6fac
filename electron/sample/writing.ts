import type { SampleFiller } from './filler.ts';

const STONE = `A grey pillar at the [[Brine Gate]], set by the [[Wardens of the Line]] to hold [[Tessaly]] at its surveyed level. It cracked on a windless night, while [[Old Gudgeon|its keeper]] was at supper.

> [!note] Touching the crack
> It is warm, and hums. Anyone who keeps a hand on it loses 2d6+1 POW.

> [!secret] What really happened
> [[Odile Corvane]] struck it with [[Mason’s Regret]], to frighten her mother into naming her the heir.

| Who | Says |
| --- | --- |
| [[Old Gudgeon]] | "It rang like a bell, and I dropped my spoon." |
| [[Sedly Eelfoot\\|A fen guide]] | "Two lanterns went up, and one came down." |

![[The Heron and Lamp]]`;

const DEITIES = [
  {
    name: 'The Surveyor',
    body: 'Measured the first realm, and has not forgiven it for moving. Worshipped in [[The Plumb Line]].',
    values: ['Boundaries', 'A plumb bob'],
  },
  {
    name: 'Mother Silt',
    body: 'Rearranges the channels of [[Marrowfen]] each night, out of kindness.',
    values: ['Rivers and second chances', 'An eel in a knot'],
  },
];

export const addWriting: SampleFiller = ({ campaign, create, idOf }) => {
  const fields = ['Domain', 'Symbol'];
  const kindId = campaign.call('template.add', { kind: 'custom', name: 'Deity', fields });
  campaign.call('template.add', {
    kind: 'npc',
    name: 'Witness',
    fields: ['Saw', 'Wants'],
    tags: ['witness'],
    body: '## First impression\n\n## Will say\n\n> [!secret] Will not say\n> ',
  });
  campaign.call('entry.update', {
    id: idOf('The Heron and Lamp'),
    set: {
      body: 'The inn nearest the Stone. [[Goodwife Tansy]] keeps it, and has 1d4 rooms free on any night.',
    },
  });
  create([
    ...DEITIES.map(({ name, body, values }) => ({
      kind: 'custom' as const,
      name,
      body,
      details: { kindId },
      fields: values.map((value, index) => ({ name: fields[index] ?? '', value })),
    })),
    {
      kind: 'note',
      name: 'The Warden Stone',
      aliases: ['Warden Stone'],
      body: STONE,
      visibility: 'players',
      placeId: idOf('Brine Gate'),
    },
    { kind: 'note', name: 'Start here' },
  ]);
  campaign.call('pinned.set', { id: idOf('Start here'), pinned: true });
};
