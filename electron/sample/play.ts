import type { SampleFiller } from './filler.ts';
import pictures from './play.json' with { type: 'json' };

const BILL = `*Received at [[Brine Gate]], by night:* one crate, sealed, **not to be opened, dropped or spoken of.**

| Carriage | Silence | Paid |
| --- | --- | --- |
| 4 crowns | 20 crowns | in new coin |

To be left at the third pier. The sender does not sign.

> [!secret] Held to a candle
> The paper bears the watermark of the palace. [[Odile Corvane]] wrote it.`;

/** Readies the second game session for the table. */
export const addPlay: SampleFiller = ({ campaign, create, idOf }) => {
  create([
    { kind: 'note', name: 'A bill of lading', body: BILL, tags: ['handout'] },
    {
      kind: 'note',
      name: 'Odile in her veil',
      body: 'As Korrak saw her. Show only the picture, and players do not learn its name.',
      tags: ['handout'],
    },
  ]);
  campaign.call('picture.set', { id: idOf('Odile in her veil'), base64: pictures.veiledLady });
  campaign.call('cast.add', {
    id: idOf('Session 2: The carter’s load'),
    memberIds: [
      'A bill of lading',
      'Odile in her veil',
      'Plan of the Harbour',
      'Ambush at the ford',
    ].map(idOf),
  });
  campaign.call('quickNote.add', { text: 'They promised [[Goodwife Tansy]] a sack of salt.' });
  for (const fixture of ['date', 'turns'] as const)
    campaign.call('screen.keep', { fixture, shown: true });
};
