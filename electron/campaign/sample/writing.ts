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

const GUIDE = `[[The Warden Stone]] has cracked, and [[Tessaly]] drifts towards Chaos. [[The Party]] has been hired to find out who struck it.

## Things to try

1. Open [[Tessaly]] and drag its level. Before you commit, you see whose skills and which Webs would change.
2. Open **Roster**. Sort by any column, pick the saved view *Occultists*, or tick some rows and move them together.
3. Open [[Sabeth Orrow]] and click any underlined number to see how it was worked out.
4. Change the duration of [[Hearthbrand]]. Then move [[The Party]] to [[Emberwaste]] and look at its chance again.
5. Hover over a link here, Shift-click one to open it at the side, or roll 2d6+1.
6. Read [[The Warden Stone]], then click the eye at the top to read it as your players would.
7. Press Ctrl+Z. Everything can be undone, even after a restart, and **Activity** can revert one step on its own.
8. Press Ctrl+K and type *soren*, or *tag:suspect realm:tessaly*.`;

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
    { kind: 'note', name: 'Start here', body: GUIDE },
  ]);
  campaign.call('pinned.set', { id: idOf('Start here'), pinned: true });
};
