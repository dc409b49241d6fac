import type { SampleFiller } from './filler.ts';

const query = (text: string): string => `\`\`\`dataview\n${text}\n\`\`\``;

/** What follows the opening lines of the entries that the story turns on. */
const STORIES: Record<string, string> = {
  Tessaly: `## The land

White pans run inland from the sea for a day’s walk, and then barley takes over as far as the hills. One good road joins [[Highcourt]] to [[Brine Gate]]. Every milestone on it gives the distance to the nearest inch, and lately some of them have been wrong.

## Signs of the slide

- Bread rises overnight without yeast, and sometimes without dough.
- Twins are born on different days of different weeks.
- The weathercocks of the capital all point at the Stone.

> [!secret] How long is left
> The Wardens give it a year. Their own ledger, the true one, gives it until autumn.`,

  'Kestrel Reach': `## Travelling here

Barges leave [[Lockgate]] on the quarter hour, and a passenger who is late is fined for the empty seat. Strangers are weighed at the border, and again on the way out.

> [!tip] Custom
> Never round a price. It is taken as an offer of a bribe.`,

  Marrowfen: `## Finding the way

Each dawn the eldest of a village climbs to the roof and sings where the water has gone. A traveller who has missed the song loses 1d6 hours, and usually a boot.

> [!quote] From the morning song
> Left at the heron, if the heron has stayed.`,

  Emberwaste: `## Crossing the glass

Caravans travel by night, on felt shoes, and steer by the glow of [[The Long Kiln]]. The dunes ring as they cool. Old drivers can tell the hour by the note.

> [!warning] The noon heat
> Anyone caught in the open takes 2d6 damage each hour.`,

  Highcourt: `The capital climbs a chalk hill in seven terraces, each a little shabbier than its gate suggests. The palace has four hundred rooms and coal for nine.

> [!secret] The garden door
> It is oiled every week, though nobody is known to use it.`,

  'Brine Gate': `A walled port that smells of tar and low tide. Everything that leaves [[Tessaly]] is counted here, and a good deal of it is counted twice.

> [!quote] On arriving
> The road turns white a mile before the walls. Carts stand nose to tail in the glare, and above the gate, taller than the gate, leans a grey pillar with daylight showing through it.

## Getting in

The gate shuts at dusk. By day the queue takes 1d4 hours, or none for those who know a carter’s name.

> [!secret] After dark
> The third pier has a ladder, and the watchman has a price.`,

  'Sabeth Orrow': `She grew up on the warm side of a furnace door, and still sleeps badly anywhere quiet. She hangs her spells in advance, labels them neatly, and then lends them to people who do not read labels.

## What she wants

To make one Web that her mother cannot improve. Failing that, to be paid.

> [!secret] For a later evening
> She will know the maker’s mark on [[Mason’s Regret]] at a glance. It is her brother’s.`,

  'Sir Gawen Thistle': `His family’s estate slid into the fens one spring, and has been seen twice since. He keeps the key to the front door on a string round his neck.`,

  'Tibby Eelfoot': `She was hired to point at the right channel. She can open most locks, and believes that the rest are being rude.`,

  'Hrumund Slatejaw': `He speaks about once a day, usually to say that a bridge will not hold. He has yet to be wrong, or to be listened to.`,

  'Maud Corvane': `She has ruled for twenty-six years by letting other people finish their sentences. Petitioners leave feeling that they have been promised something, and can never say what.

## In audience

She asks one question, and waits. Whoever fills the silence first has lost.

> [!secret] What she fears
> She knew the step on the garden stair that night. She has not asked [[Odile Corvane]] where she went, because she would be told.`,

  'Odile Corvane': `## Playing her

She is kind to servants, remembers every name, and corrects people’s arithmetic under her breath. She meant the Stone to ring, not to break.

## If she is accused

1. She asks to see the proof, and points out what is weak in it.
2. She offers to pay for the mending, through a friend.
3. She runs for [[Stillpoint]], with 1d4+1 loyal guards.`,

  'Auditor Quill': `The [[Wardens of the Line]] send him when a ledger will not balance and its keeper will not listen. He speaks softly, never sits, and counts the exits aloud.

> [!secret] What he has found
> He holds a copy of [[A bill of lading]], and has told no one. He dislikes handing in unfinished work.

## If the party is stopped

He asks three questions and writes down the answers. Meanwhile 1d4+1 clerks wait behind the toll house, with the forms for either outcome.`,

  'Goodwife Tansy': `She has buried two husbands and a tax collector, and speaks well of all three. Nothing is said in her taproom that she does not hear, and nothing leaves it without a price.

## On the slate

| What | Price |
| --- | --- |
| A bed over the stable | 1 crown |
| Eel pie and small beer | 2 pence |
| Not having been here | 5 crowns |`,

  'Old Gudgeon': `He left his post once, for a bowl of soup. He has not touched soup since, and will tell the story to anyone who stands still.

> [!secret] After the third mug
> The soup was sent out to him, with the compliments of the palace.`,

  'Korrak Flintback': `He is honest in the way that a cart is: he goes where he is pointed. He has not spent the coins, because they looked too new.

> [!secret] Playing him
> Answer every question a little too late, and look at the door.`,

  'Wardens of the Line': `They set a stone in every realm that will have one, and in several that will not. A Warden owns a chain, a notebook and two grey coats.

## In the field

${query('LIST FROM #warden')}`,

  'Who cracked the Warden Stone?': `> [!secret] The suspects
> ${query('LIST FROM #suspect').replaceAll('\n', '\n> ')}`,
};

export const addStories: SampleFiller = ({ campaign, idOf }) => {
  for (const [name, story] of Object.entries(STORIES)) {
    const { id, body } = campaign.call('entry.get', { id: idOf(name) });
    campaign.call('entry.update', { id, set: { body: `${body}\n\n${story}`.trimStart() } });
  }
};
