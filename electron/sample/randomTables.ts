import type { SampleFiller } from './filler.ts';

/** Each as it would be pasted in. */
const TABLES = [
  {
    name: 'Cargo',
    about: 'By weight: salt is six times as likely as a sealed crate.',
    list: `6x 2d6*10 sacks of grey salt
      3x 1d4+1 barrels of smoked eel
      2x glass from [[Emberwaste]], still warm
      1x a sealed crate that ticks`,
  },
  {
    name: 'Weather on the road',
    about: 'On 2d6, so the middle rows come up far more often than the ends.',
    list: `2d6
      2 salt rain for 1d3 days
      3-5 fog off the fens
      6-8 a dry wind
      9-11 clear skies
      12 a second sun, for 2d10 minutes`,
  },
  {
    name: 'Meetings on the road',
    about: 'Roll once for each day of travel. Some rows roll on other tables.',
    list: `1d20
      1-6 Nobody all day, and [[Weather on the road]].
      7-12 1d4+1 carters of the [[Salt Carriers]], hauling [[Cargo]].
      13-15 2d6 pilgrims on their way to see the Warden Stone.
      16-17 A toll of {(1d4 + 1) * 5} crowns, in the name of [[House Corvane]].
      18-19 An overturned cart with [[Cargo]]. Then comes [[Weather on the road]].
      20 A milestone that was not there yesterday.`,
  },
];

export const addRandomTables: SampleFiller = ({ campaign, create, idOf }) => {
  create(TABLES.map(({ name, about }) => ({ kind: 'table', name, body: about })));
  for (const { name, list } of TABLES) campaign.call('rolls.paste', { id: idOf(name), list });
};
