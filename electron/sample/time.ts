import type { Input } from '#shared/contract/index.ts';
import type { Definition, Month } from '#shared/rules/calendar/calendar.ts';
import { parseDate } from '#shared/rules/calendar/date.ts';
import { calendarOf } from '#shared/rules/calendar/calendars.ts';
import type { SampleFiller } from './filler.ts';

const [LAMP, EEL] = [1, 2];

const FEN_YEAR: Omit<Month, 'key'>[] = [
  { name: 'Floodrise', kind: 'month', days: 40 },
  { name: 'Elver', kind: 'month', days: 40 },
  { name: 'Night of Lamps', kind: 'outside', days: 1 },
  { name: 'Greenreed', kind: 'month', days: 40 },
  { name: 'Midge', kind: 'month', days: 40 },
  { name: 'The Singing', kind: 'festival', days: 3 },
  { name: 'Lowwater', kind: 'month', days: 40 },
  { name: 'Thatching', kind: 'month', days: 40 },
  { name: 'Greymist', kind: 'month', days: 40 },
  { name: 'Stillice', kind: 'month', days: 40 },
  { name: 'Drowned Day', kind: 'outside', days: 0, leap: { days: 1, every: 3 } },
];

const FEN_CALENDAR: Definition = {
  months: FEN_YEAR.map((month, index) => ({ key: index + 1, ...month })),
  weekdays: ['Pole', 'Net', 'Weir', 'Smoke', 'Market', 'Moor'],
  firstWeekday: 0,
  moons: [
    { key: LAMP, name: 'The Lamp', cycle: 36, newAt: parseDate('3 April 1012') },
    { key: EEL, name: 'The Eel', cycle: 13.5, newAt: parseDate('17 August 991') },
  ],
  eras: [
    { key: 1, name: 'One Moon', firstYear: 1 },
    { key: 2, name: 'Two Moons', firstYear: 583 },
  ],
  beforeEras: 'Before the Stilts',
  yearZero: false,
};

type Draft = Input<'event.create'>['events'][number];
type SampleEvent = [date: string, name: string, about: string, more?: Partial<Draft>];

const visibility = 'players';

const EVENTS: SampleEvent[] = [
  ['4 June 986', 'The War of the Three Cousins', 'Highcourt', { days: 700, visibility }],
  ['2 May 988', 'Maud Corvane is crowned', 'Maud Corvane', { visibility }],
  ['1 November 1003', 'Someone takes a hammer to the Warden Stone', 'Tessaly'],
  ['21 March 1011', 'The salt rain', 'Brine Gate', { days: 3, visibility }],
  ['9 April 1012', 'The party takes rooms', 'The Heron and Lamp', { visibility }],
  [
    '17 April 1012',
    'The spring caravan leaves',
    'Salt Carriers',
    { visibility, notes: 'Forty wagons, and they are **short of guards**.' },
  ],
  [
    '21 April 1012',
    'The Wardens inspect the Stone',
    'Wardens of the Line',
    { days: 2, notes: 'They will find the hammer marks, unless someone gets there first.' },
  ],
  ['6 May 1012', 'The Kiln treaty runs out', 'Kiln Guild'],
  ['2 January 1000', 'Salt market', 'Brine Gate', { repeat: 'week', visibility }],
  ['28 January 1012', 'Rent is due', 'The Heron and Lamp', { repeat: 'month', visibility }],
  ['2 May 989', 'Crown Day', 'Tessaly', { repeat: 'year', visibility }],
  ['1 January 1010', 'Smugglers cross by dark', 'Brine Gate', { repeat: 'newMoon' }],
];

const FEN_EVENTS: SampleEvent[] = [
  [
    'Night of Lamps 1 Two Moons',
    'Lamps for the drowned',
    'Marrowfen',
    { repeat: 'year', visibility },
  ],
  [
    '1 The Singing 1 Two Moons',
    'The maps are sung anew',
    'Stiltmarket',
    { repeat: 'year', days: 3, visibility },
  ],
  ['1 Elver 1 Two Moons', 'The channels shift', 'Marrowfen', { repeat: 'fullMoon', moon: LAMP }],
];

export const addTime: SampleFiller = ({ campaign, idOf }) => {
  const fen = idOf('Marrowfen');
  campaign.call('calendar.add', { realmId: fen });
  campaign.call('calendar.update', {
    realmId: fen,
    definition: FEN_CALENDAR,
    today: '31 Elver 30 Two Moons',
    keep: 'moments',
  });
  const calendars = campaign.call('calendar.list', {});
  const drafts = (events: SampleEvent[], realmId: number | null): Draft[] =>
    events.map(([date, name, about, more]) => ({
      name,
      at: parseDate(date, calendarOf(calendars, realmId)),
      entryId: idOf(about),
      realmId,
      ...more,
    }));
  campaign.call('event.create', { events: [...drafts(EVENTS, null), ...drafts(FEN_EVENTS, fen)] });
};
