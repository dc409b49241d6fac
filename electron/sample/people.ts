export interface SamplePerson {
  name: string;
  age: number;
  background: string;
  species?: string;
  born: string;
  at: string;
  about: string;
  player?: boolean;
  aliases?: string[];
  tags?: string[];
  bands?: string[];
  parents?: string[];
  partner?: string;
  /** Levels reached in play, on top of what the generator buys. */
  mastered?: Record<string, number>;
}

type Extras = Omit<SamplePerson, 'name' | 'age' | 'background' | 'born' | 'at' | 'about'>;

/** People of one household or calling, who share a birth realm, a home and their loyalties. */
function household(
  shared: Pick<SamplePerson, 'born' | 'at'> & Extras,
  members: [
    name: string,
    age: number,
    background: string,
    about: string,
    more?: Partial<SamplePerson>,
  ][],
): SamplePerson[] {
  return members.map(([name, age, background, about, more]) => ({
    ...shared,
    name,
    age,
    background,
    about,
    ...more,
  }));
}

const corvanes = ['Maud Corvane', 'Aldous Corvane'];
const orrows = ['Ilsabet Orrow', 'Hakon Orrow'];
const plimsolls = ['Justina Plimsoll', 'Søren Plimsoll'];
const eelfoots = ['Mother Eelfoot', 'Dabbin Eelfoot'];
const flintbacks = ['Urga Flintback', 'Borrum Flintback'];

export const PEOPLE: SamplePerson[] = [
  ...household({ born: 'Tessaly', at: 'Highcourt', bands: ['House Corvane'], tags: ['court'] }, [
    [
      'Maud Corvane',
      63,
      'Knight',
      'Queen of Tessaly. Signs nothing after dark.',
      { aliases: ['The Grey Queen'], partner: 'Aldous Corvane' },
    ],
    [
      'Aldous Corvane',
      66,
      'Priest',
      'Her consort, who keeps bees and the better spies.',
      { mastered: { Corpus: 62, Conscientia: 30 } },
    ],
    [
      'Perrin Corvane',
      38,
      'Knight',
      'The heir. Brave, and tired of being told so.',
      { parents: corvanes, partner: 'Linnet Corvane' },
    ],
    [
      'Linnet Corvane',
      35,
      'Rogue',
      'Married in from the canals, and still counts the spoons.',
      { born: 'Kestrel Reach' },
    ],
    [
      'Odile Corvane',
      33,
      'Magi',
      'The second child, and the better at everything.\n\n> [!secret]\n> She struck the Warden Stone.',
      { parents: corvanes, tags: ['court', 'suspect'] },
    ],
    [
      'Wren Corvane',
      16,
      'Thief',
      'Knows every way out of the palace.',
      { parents: ['Perrin Corvane', 'Linnet Corvane'] },
    ],
    [
      'Captain Ansel Pike',
      47,
      'Weapon Master',
      'Commands the guard, and was off duty on the night of the crack.',
      { tags: ['court', 'suspect'] },
    ],
  ]),
  ...household(
    { born: 'Emberwaste', at: 'The Long Kiln', bands: ['Kiln Guild'], tags: ['web-maker'] },
    [
      [
        'Nyeshan Neverborn',
        92,
        'Sorcerer',
        'Walked out of the Unravel with a child on her hip and lit the Kiln.',
        {
          species: 'Veilborn',
          born: 'The Unravel',
          mastered: { Chaos: 85, Exemplaris: 70, Tempus: 66, Materia: 55, Anark: 40 },
        },
      ],
      [
        'Ilsabet Orrow',
        61,
        'Sorcerer',
        'Mistress of the Guild. Her eyebrows have not grown back since 981.',
        {
          born: 'The Unravel',
          parents: ['Nyeshan Neverborn'],
          partner: 'Hakon Orrow',
          mastered: { 'Omnis Vis': 68, Materia: 60, Web: 65 },
        },
      ],
      ['Hakon Orrow', 64, 'Magi', 'Tests every blade that his wife enchants.'],
      [
        'Tobiah Orrow',
        34,
        'Sorcerer',
        'Sells the Guild’s seconds under the counter.',
        {
          parents: orrows,
          tags: ['web-maker', 'suspect'],
          mastered: { Corruptio: 44, Exemplaris: 30 },
        },
      ],
      [
        'Cinder Okonne',
        22,
        'Magi',
        'An apprentice who channels for ten hours a day and resents nine.',
        { mastered: { Channel: 45 } },
      ],
    ],
  ),
  ...household(
    {
      born: 'The Plumb Line',
      at: 'The Assay Hall',
      bands: ['Wardens of the Line'],
      tags: ['warden'],
    },
    [
      [
        'Justina Plimsoll',
        58,
        'Paladin',
        'First Warden. Has never rounded a number.',
        { partner: 'Søren Plimsoll', mastered: { Prime: 45, Unity: 30 } },
      ],
      [
        'Søren Plimsoll',
        60,
        'Priest',
        'Keeps the ledger of levels, and a second one that is true.',
      ],
      [
        'Verity Plimsoll',
        31,
        'Warrior-Priest',
        'Sent to mend the Stone, and in no hurry to go home.',
        { parents: plimsolls, at: 'Brine Gate', mastered: { Unity: 35, Meditate: 30 } },
      ],
      [
        'Constant Plimsoll',
        28,
        'Neferia',
        'Thinks that his mother has gone soft.',
        { parents: plimsolls, at: 'Stiltmarket', tags: ['warden', 'suspect'] },
      ],
      [
        'Auditor Quill',
        44,
        'Assassin',
        'Corrects errors.',
        { aliases: ['The Red Pen'], at: 'Lockgate' },
      ],
    ],
  ),
  ...household({ species: 'Fenling', born: 'Marrowfen', at: 'Stiltmarket', tags: ['fen'] }, [
    [
      'Mother Eelfoot',
      70,
      'Priest',
      'Sings the channels every dawn.',
      { partner: 'Dabbin Eelfoot', mastered: { Anima: 42 } },
    ],
    ['Dabbin Eelfoot', 72, 'Ranger', 'Has pulled up eleven boundary posts.'],
    [
      'Nimket Eelfoot',
      41,
      'Rogue',
      'Pilots for whoever asks second.',
      { parents: eelfoots, bands: ['Salt Carriers'] },
    ],
    [
      'Sedly Eelfoot',
      37,
      'Ranger',
      'Saw lights at the Stone, and has told only her mother.',
      { parents: eelfoots, tags: ['fen', 'witness'] },
    ],
  ]),
  ...household(
    {
      species: 'Cairnfolk',
      born: 'Tessaly',
      at: 'Brine Gate',
      bands: ['Salt Carriers'],
      tags: ['road'],
    },
    [
      [
        'Urga Flintback',
        55,
        'Warrior',
        'Runs the caravans from a chair made of a cart.',
        { partner: 'Borrum Flintback' },
      ],
      ['Borrum Flintback', 57, 'Thug', 'Collects the tolls, apologising throughout.'],
      [
        'Dagna Flintback',
        29,
        'Warrior',
        'Wants to see one realm where it does not rain.',
        { parents: flintbacks },
      ],
      [
        'Korrak Flintback',
        24,
        'Thug',
        'Carried something heavy for a veiled lady last spring.',
        { parents: flintbacks, tags: ['road', 'witness'] },
      ],
    ],
  ),
  ...household({ born: 'Kestrel Reach', at: 'Lockgate', tags: ['canal'] }, [
    [
      'Edmund Sluice',
      59,
      'Rogue',
      'Owns the locks, and most of the queen’s debts.',
      { partner: 'Harriet Sluice' },
    ],
    ['Harriet Sluice', 56, 'Thief', 'Retired, she says.'],
    [
      'Barnaby Sluice',
      27,
      'Weapon Master',
      'Duels at noon, for the audience.',
      { parents: ['Edmund Sluice', 'Harriet Sluice'] },
    ],
    [
      'Doctor Émile Fathom',
      49,
      'Sorcerer',
      'The best sorcerer in the Reach, which is to say that a spell worked once.',
    ],
  ]),
  ...household({ born: 'Stillpoint', at: 'The Slack Water Inn', tags: ['neutral'] }, [
    [
      'Evenhand Moss',
      68,
      'Magi',
      'The innkeeper. Takes no side and no credit.',
      { mastered: { Tempus: 34, Conscientia: 36 } },
    ],
    [
      'Halcyon Moss',
      36,
      'Ranger',
      'Rows the envoys ashore and forgets their faces.',
      { parents: ['Evenhand Moss'] },
    ],
    ['Brother Neap', 51, 'Priest', 'Waits for the tide to turn.'],
  ]),
  ...household({ species: 'Veilborn', born: 'The Unravel', at: 'The Unravel', tags: ['deep'] }, [
    [
      'Kael’thyss Twicewake',
      80,
      'Neferia',
      'Speaks for the shore, on days when there is one.',
      { mastered: { Mutate: 55 } },
    ],
    [
      'Oruvyn Twicewake',
      39,
      'Assassin',
      'Has been three of the queen’s footmen.',
      {
        parents: ['Kael’thyss Twicewake'],
        at: 'Highcourt',
        tags: ['deep', 'suspect'],
        mastered: { Mutate: 40 },
      },
    ],
  ]),
  ...household({ born: 'Tessaly', at: 'The Heron and Lamp', tags: ['inn'] }, [
    ['Goodwife Tansy', 52, 'Rogue', 'Keeps the inn, and the party’s slate.'],
    [
      'Pell Tansy',
      19,
      'Thief',
      'Her son. Would like to come along.',
      { parents: ['Goodwife Tansy'] },
    ],
    [
      'Old Gudgeon',
      77,
      'Warrior',
      'Stood guard over the Stone for forty years.',
      { tags: ['inn', 'witness'] },
    ],
    [
      'Marguerite Vetch',
      43,
      'Assassin',
      'Has taken the corner room, and paid a year ahead.',
      { born: 'Kestrel Reach' },
    ],
    [
      'Friar Lob',
      45,
      'Warrior-Priest',
      'Blesses caravans by the axle.',
      { bands: ['Salt Carriers'] },
    ],
    [
      'Ysanne Drover',
      30,
      'Ranger',
      'Found the torn page that names Lanternless.',
      { bands: ['Salt Carriers'] },
    ],
  ]),
  ...household({ born: 'Tessaly', at: 'The Heron and Lamp', player: true, bands: ['The Party'] }, [
    [
      'Sabeth Orrow',
      29,
      'Sorcerer',
      'Left the Kiln after a difference of opinion about safety.',
      {
        born: 'Emberwaste',
        parents: orrows,
        mastered: { 'Omnis Vis': 45, Web: 40, Meditate: 35, Shield: 35, Channel: 30 },
      },
    ],
    ['Sir Gawen Thistle', 32, 'Knight', 'Landless, and very polite about it.'],
    [
      'Tibby Eelfoot',
      20,
      'Thief',
      'Came for a day and has stayed two years.',
      { species: 'Fenling', born: 'Marrowfen', parents: ['Nimket Eelfoot'] },
    ],
    [
      'Hrumund Slatejaw',
      40,
      'Warrior',
      'Carries the tent, and sometimes the others.',
      { species: 'Cairnfolk' },
    ],
  ]),
];
