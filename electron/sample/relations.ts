import type { Qualities } from '#shared/features/relations/commands.ts';
import type { Attitude } from '#shared/model/attitudes.ts';
import type { SampleFiller } from './filler.ts';

/** By faction, its ranks from the highest down, each with those who hold it. */
const RANKS: Record<string, Record<string, string[]>> = {
  'House Corvane': {
    Sovereign: ['Maud Corvane'],
    Consort: ['Aldous Corvane'],
    Heir: ['Perrin Corvane'],
    'Of the blood': ['Odile Corvane', 'Wren Corvane'],
    Retainer: ['Captain Ansel Pike'],
  },
  'Wardens of the Line': {
    'First Warden': ['Justina Plimsoll'],
    Registrar: ['Søren Plimsoll'],
    Auditor: ['Auditor Quill'],
    Surveyor: ['Verity Plimsoll', 'Constant Plimsoll'],
  },
  'Kiln Guild': {
    Founder: ['Nyeshan Neverborn'],
    Mistress: ['Ilsabet Orrow'],
    Journeyman: ['Hakon Orrow', 'Tobiah Orrow'],
    Apprentice: ['Cinder Okonne'],
  },
  'Salt Carriers': {
    Roadmistress: ['Urga Flintback'],
    Tollkeeper: ['Borrum Flintback'],
    Pilot: ['Nimket Eelfoot', 'Ysanne Drover'],
    Carter: ['Dagna Flintback', 'Korrak Flintback', 'Friar Lob'],
  },
};

type Ends = [from: string, type: string, to: string];

const open = { visibility: 'players' } as const;
const mutual = { mutual: true };

const TYPED: [...Ends, Attitude, note: string, more?: Qualities][] = [
  ['Maud Corvane', 'rules', 'Tessaly', 'devoted', 'Since the old king died.', open],
  ['Maud Corvane', 'owes', 'Edmund Sluice', 'wary', 'Eleven thousand crowns, due at midsummer.'],
  ['Odile Corvane', 'rival of', 'Perrin Corvane', 'hostile', 'Over the succession.', mutual],
  ['Odile Corvane', 'employs', 'Korrak Flintback', 'neutral', 'Once, veiled, to carry a hammer.'],
  ['Odile Corvane', 'blackmails', 'Tobiah Orrow', 'hostile', 'She kept the receipt.'],
  ['Oruvyn Twicewake', 'spies on', 'House Corvane', 'wary', 'From the servants’ stair.'],
  ['Aldous Corvane', 'spies on', 'Odile Corvane', 'devoted', 'He hopes to be proved wrong.'],
  ['Auditor Quill', 'hunts', 'Dabbin Eelfoot', 'hostile', 'Eleven posts, eleven errors.'],
  ['Wardens of the Line', 'rival of', 'Kiln Guild', 'hostile', 'The treaty of 999 holds.', mutual],
  ['House Corvane', 'ally of', 'Wardens of the Line', 'wary', 'Until the Stone is mended.', mutual],
  ['Salt Carriers', 'supplies', 'Kiln Guild', 'friendly', 'Salt out, Webs back.'],
  ['Maud Corvane', 'employs', 'The Party', 'neutral', 'To find who struck the Stone.', open],
  ['The Party', 'owes', 'Goodwife Tansy', 'friendly', 'Three weeks of board.', open],
  ['Pell Tansy', 'admires', 'Sir Gawen Thistle', 'devoted', 'Polishes his boots unasked.', open],
  [
    'Marguerite Vetch',
    'watches',
    'Sabeth Orrow',
    'wary',
    'Always takes the next table. %%Ilsabet pays her to keep Sabeth alive.%%',
    open,
  ],
];

const PARTY = ['Sabeth Orrow', 'Sir Gawen Thistle', 'Tibby Eelfoot', 'Hrumund Slatejaw'];
const KNOWN_CARRIERS = ['Urga Flintback', 'Friar Lob', 'Ysanne Drover'];

const COMMON_KNOWLEDGE: Ends[] = [
  ...PARTY.map((name): Ends => [name, 'member', 'The Party']),
  ...KNOWN_CARRIERS.map((name): Ends => [name, 'member', 'Salt Carriers']),
  ['Maud Corvane', 'member', 'House Corvane'],
  ['Pell Tansy', 'parent', 'Goodwife Tansy'],
];

const INNER_PLACES: [name: string, inside: string][] = [
  ['The Grey Palace', 'Highcourt'],
  ['The Stone Yard', 'Highcourt'],
  ['The Royal Apiary', 'The Grey Palace'],
];

export const addRelations: SampleFiller = ({ campaign, create, idOf }) => {
  const update = ([from, type, to]: Ends, set: Qualities): void => {
    campaign.call('relation.update', { entryId: idOf(from), type, otherId: idOf(to), set });
  };
  const add = ([from, type, to]: Ends, qualities: Qualities): void => {
    campaign.call('relation.add', { ids: [idOf(from)], type, otherId: idOf(to), ...qualities });
  };

  for (const [faction, ranks] of Object.entries(RANKS)) {
    for (const [name, holders] of Object.entries(ranks)) {
      const rankId = campaign.call('rank.add', { entryId: idOf(faction), name });
      for (const holder of holders) update([holder, 'member', faction], { rankId });
    }
  }
  // Players know both her and the Carriers, but not that she is one of them.
  add(['Marguerite Vetch', 'member', 'Salt Carriers'], {
    rankId: campaign.call('rank.add', { entryId: idOf('Salt Carriers'), name: 'Silent partner' }),
    note: 'Removes whoever looks under the salt.',
  });
  for (const [from, type, to, attitude, note, more] of TYPED)
    add([from, type, to], { attitude, note, ...more });

  for (const ends of COMMON_KNOWLEDGE) update(ends, open);
  const known = COMMON_KNOWLEDGE.flatMap(([from, , to]) => [idOf(from), idOf(to)]);
  campaign.call('entry.reveal', { ids: known, ...open });

  for (const [name, inside] of INNER_PLACES)
    create([{ kind: 'place', name, placeId: idOf(inside), ...open }]);
};
