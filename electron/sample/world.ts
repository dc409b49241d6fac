import type { Kind } from '#shared/model/kinds.ts';

export interface SampleRealm {
  name: string;
  techLevel?: number;
  hours?: number;
  about: string;
  ledger: [date: string, level: number, reason: string][];
  places: string[];
}

export const TODAY = '14 April 1012';

export const REALMS: SampleRealm[] = [
  {
    name: 'The Plumb Line',
    techLevel: 44,
    hours: 24,
    about:
      'A city of one street, dead straight and nine hundred miles long. Nothing here has ever been late.',
    ledger: [
      ['1 January 940', -48, 'As first surveyed'],
      ['1 January 1000', -46, 'A clock in the Assay Hall loses one second'],
    ],
    places: ['The Assay Hall'],
  },
  {
    name: 'Kestrel Reach',
    techLevel: 42,
    hours: 22,
    about: 'Mills, canals and pistols. Sorcery is legal, mostly because it so seldom works.',
    ledger: [
      ['1 January 940', -18, 'As first surveyed'],
      ['3 June 978', -22, 'The great canal is cut'],
      ['20 October 1004', -25, 'The census counts every hearth'],
    ],
    places: ['Lockgate'],
  },
  {
    name: 'Tessaly',
    techLevel: 32,
    hours: 24,
    about:
      'The kingdom where the Salt Road begins, and where the story does.\n\nIts level has slid towards Chaos ever since the **Warden Stone** cracked. The court blames the fens; the fens blame the court.',
    ledger: [
      ['1 January 940', -20, 'As first surveyed'],
      ['9 May 986', -16, 'The old king dies without naming an heir'],
      ['2 November 1003', -11, 'The Warden Stone cracks'],
      ['21 March 1011', -6, 'Salt rain falls for three days'],
    ],
    places: ['Highcourt', 'Brine Gate', 'The Heron and Lamp'],
  },
  {
    name: 'Stillpoint',
    techLevel: 28,
    hours: 48,
    about:
      'One island, one inn, and a tide that neither rises nor falls. Both sides come here to talk, because no ward bars those born on it.',
    ledger: [['1 January 940', 0, 'It has never moved']],
    places: ['The Slack Water Inn'],
  },
  {
    name: 'Marrowfen',
    techLevel: 24,
    hours: 19,
    about:
      'Reed villages on stilts. The channels move overnight, and the maps are sung so that they can keep up.',
    ledger: [
      ['1 January 940', 8, 'As first surveyed'],
      ['17 August 991', 17, 'The year of two moons'],
      ['5 February 1008', 14, 'The Wardens drive the first boundary post'],
    ],
    places: ['Stiltmarket'],
  },
  {
    name: 'Emberwaste',
    techLevel: 27,
    hours: 31,
    about:
      'Glass dunes over a fire that has not gone out. Most of the Webs on the Salt Road were forged here.',
    ledger: [
      ['1 January 940', 24, 'As first surveyed'],
      ['30 July 969', 36, 'The Long Kiln is lit'],
      ['12 December 999', 30, 'The Kiln is banked by treaty'],
    ],
    places: ['The Long Kiln'],
  },
  {
    name: 'The Unravel',
    techLevel: 12,
    hours: 7,
    about: 'Deep Chaos. Travellers agree that there is a shore, and on nothing else.',
    ledger: [
      ['1 January 940', 45, 'A guess, made from a distance'],
      ['1 September 995', 49, 'The second shore dissolves'],
    ],
    places: [],
  },
  {
    name: 'Lanternless',
    about:
      'Known from one torn page of a pilot book. Nobody has measured its level, so it is **unset**: set it and see what follows.',
    ledger: [],
    places: [],
  },
];

export const BANDS: { kind: Kind; name: string; at: string; about: string }[] = [
  {
    kind: 'faction',
    name: 'House Corvane',
    at: 'Highcourt',
    about: 'The royal house of Tessaly: rich in titles and deep in debt.',
  },
  {
    kind: 'faction',
    name: 'Wardens of the Line',
    at: 'The Assay Hall',
    about: 'Surveyors who believe that a realm, once measured, stays put.',
  },
  {
    kind: 'faction',
    name: 'Kiln Guild',
    at: 'The Long Kiln',
    about: 'The Web-makers. They sell to both sides and keep the receipts.',
  },
  {
    kind: 'faction',
    name: 'Salt Carriers',
    at: 'Brine Gate',
    about: 'Carters, pilots and smugglers. Nothing crosses between realms without them.',
  },
  {
    kind: 'group',
    name: 'The Party',
    at: 'The Heron and Lamp',
    about: 'Move this group and its members go with it, along with all that they carry.',
  },
];
