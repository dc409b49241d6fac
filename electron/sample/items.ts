import type { MultiWeb, Web } from '#shared/rules/systems/sicarius/sheets/item.ts';

type SampleWeb = Partial<
  Pick<
    Web,
    | 'use'
    | 'range'
    | 'area'
    | 'multiplier'
    | 'duration'
    | 'type'
    | 'trigger'
    | 'source'
    | 'events'
    | 'usesPerDay'
    | 'extraFeet'
    | 'triggerNote'
    | 'HSR'
    | 'chargesSpent'
  >
> & {
  name: string;
  effects: string[];
  maker?: string;
};

export interface SampleItem {
  name: string;
  at: string;
  about: string;
  webs: SampleWeb[];
  multi?: Partial<MultiWeb>;
}

const daily = (usesPerDay: number): Partial<SampleWeb> => ({ source: 'regenerating', usesPerDay });

export const ITEMS: SampleItem[] = [
  {
    name: 'Hearthbrand',
    at: 'Sir Gawen Thistle',
    about: 'A plain sword that burns like a good kitchen fire.',
    webs: [
      {
        name: 'Kindle',
        use: 'weapon',
        effects: ['Omnis Vis: Summon', 'Materia: Alter'],
        multiplier: 3,
        duration: '10 minutes',
        ...daily(3),
        chargesSpent: 1,
        triggerNote: 'Say "Supper time".',
        maker: 'Ilsabet Orrow',
      },
    ],
  },
  {
    name: 'Sabeth’s hung lightning',
    at: 'Sabeth Orrow',
    about: 'Kept in her aura, for emergencies and arguments.',
    webs: [
      {
        name: 'Forked Answer',
        use: 'damage',
        effects: ['Omnis Vis: Summon', 'Omnis Vis: Shape'],
        range: 'SP in feet',
        multiplier: 4,
        type: 'personal',
        triggerNote: 'Say "No".',
        maker: 'Sabeth Orrow',
      },
    ],
  },
  {
    name: 'Courier’s Spurs',
    at: 'Tibby Eelfoot',
    about: 'Borrowed. Tibby has never sat on a horse.',
    webs: [
      {
        name: 'Post Haste',
        use: 'haste',
        effects: ['Tempus: Haste'],
        multiplier: 5,
        duration: '1 minute',
        trigger: 'event',
        source: 'cell',
        triggerNote: 'The heels click together.',
        maker: 'Nyeshan Neverborn',
      },
    ],
  },
  {
    name: 'Beekeeper’s Ring',
    at: 'Maud Corvane',
    about: 'An anniversary gift, and three kinds of precaution.',
    multi: { slots: 3, bank: 600 },
    webs: [
      {
        name: 'Close the Wound',
        use: 'healing',
        effects: ['Corpus: Healing'],
        multiplier: 3,
        type: 'multi',
        trigger: 'conditional',
        triggerNote: 'She bleeds, unless she has said "Leave it".',
        maker: 'Aldous Corvane',
      },
      {
        name: 'Quiet Mind',
        effects: ['Conscientia: Repel'],
        multiplier: 2,
        duration: '1 hour',
        type: 'multi',
        triggerNote: 'Hum three notes.',
        maker: 'Aldous Corvane',
      },
    ],
  },
  {
    name: 'The Peace of the Inn',
    at: 'The Slack Water Inn',
    about: 'Whoever draws steel in the taproom does so very slowly.',
    webs: [
      {
        name: 'Second Thoughts',
        use: 'hinder',
        effects: ['Tempus: Hinder'],
        range: '20 feet',
        multiplier: 9,
        duration: '1 minute',
        type: 'area',
        extraFeet: 20,
        trigger: 'event',
        events: 2,
        ...daily(2),
        triggerNote: 'A blade is drawn, or a pistol cocked.',
        maker: 'Evenhand Moss',
      },
    ],
  },
  {
    name: 'Pilot’s Glass',
    at: 'Nimket Eelfoot',
    about: 'Shows the next realm over, upside down.',
    webs: [
      {
        name: 'Look Across',
        effects: ['Exemplaris: Perceive Other Realms'],
        area: '20 feet',
        duration: 'Permanent',
        trigger: 'combination',
        source: 'drain',
        triggerNote: 'Breathe on the lens and name the realm.',
        maker: 'Nyeshan Neverborn',
      },
    ],
  },
  {
    name: 'Salt Key',
    at: 'Urga Flintback',
    about: 'Opens the Road. The Carriers own one, and the Guild will not say how many it made.',
    webs: [
      {
        name: 'Open the Road',
        use: 'gateway',
        effects: ['Exemplaris: Gateway'],
        range: '5 feet',
        area: '15 feet',
        multiplier: 12,
        duration: '10 minutes',
        ...daily(1),
        triggerNote: 'Name the toll.',
        maker: 'Nyeshan Neverborn',
      },
    ],
  },
  {
    name: 'Mason’s Regret',
    at: 'Odile Corvane',
    about: 'A small hammer, used once.',
    webs: [
      {
        name: 'Find the Flaw',
        effects: ['Corruptio: Alter Decay'],
        area: '10 feet',
        multiplier: 10,
        trigger: 'event',
        chargesSpent: 1,
        triggerNote: 'It strikes stone.',
        maker: 'Tobiah Orrow',
      },
    ],
  },
  {
    name: 'The Red Pen',
    at: 'Auditor Quill',
    about: 'A stiletto with a nib.',
    webs: [
      {
        name: 'True Point',
        use: 'bonus',
        effects: ['Materia: Bonus +10'],
        duration: '1 minute',
        trigger: 'event',
        ...daily(2),
        triggerNote: 'It leaves its case.',
        maker: 'Ilsabet Orrow',
      },
    ],
  },
  {
    name: 'Drowned Bell',
    at: 'Stiltmarket',
    about: 'At midnight the dead of the fen may answer one question.',
    webs: [
      {
        name: 'Roll Call',
        effects: ['Anima: Speak with the Dead'],
        area: '50 feet',
        duration: '10 minutes',
        trigger: 'time',
        ...daily(1),
        triggerNote: 'Midnight.',
        maker: 'Mother Eelfoot',
      },
    ],
  },
  {
    name: 'Unlit Lantern',
    at: 'Ysanne Drover',
    about: 'Found with the torn page. Its maker is unknown, so its HSR is typed in.',
    webs: [
      {
        name: 'Drink the Light',
        effects: ['Omnis Vis: Destroy'],
        area: '100 feet',
        duration: '1 hour',
        trigger: 'event',
        source: 'cell',
        triggerNote: 'The shutter opens.',
        HSR: 97,
      },
    ],
  },
];
