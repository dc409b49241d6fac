// One small, sound source of each kind, with every part that the importers read. The fuzzer mangles them.
const ID = (letter: string) => letter.repeat(16);

const foundry = {
  [`fvtt-Actor-hare-${ID('H')}.json`]: {
    name: 'Hare',
    type: 'npc',
    img: 'hare.png',
    system: {
      details: { biography: { value: '<p>Quick.</p>' } },
      attributes: { hp: { value: 2 } },
    },
    items: [{ name: 'Kick', system: { description: { value: '<p>Hard.</p>' } } }],
  },
  'journal.json': {
    _id: ID('J'),
    name: 'Fields',
    ownership: { default: 2 },
    pages: [
      {
        _id: ID('P'),
        name: 'North',
        type: 'text',
        sort: 1,
        text: { content: `<p>@UUID[Actor.${ID('H')}]{It}</p>` },
      },
      { _id: ID('Q'), name: 'Map', type: 'image', src: 'map.png', ownership: { default: 0 } },
    ],
  },
  'table.json': {
    name: 'Tracks',
    formula: '1d4',
    description: '<p>In mud.</p>',
    results: [
      { text: 'Hoof', weight: 1, range: [1, 3] },
      {
        type: 'document',
        name: 'Hare',
        documentUuid: `Actor.${ID('H')}`,
        weight: 1,
        range: [4, 4],
      },
    ],
  },
};

const kanka = {
  'campaign.json': { name: 'Mills' },
  'info.json': { kanka_version: '3.9' },
  'characters/bo_1.json': {
    id: 7,
    name: 'Bo',
    title: 'Miller',
    is_private: true,
    location_id: 8,
    organisationMemberships: [{ organisation_id: 9, role: 'Clerk' }],
    entity: {
      id: 1,
      type_id: 1,
      entry: '<p>At [location:2|the mill].</p>',
      entityTags: [{ tag_id: 10 }],
      entityAttributes: [{ name: 'Debt', value: 3 }],
      assets: [{ type_id: 3, name: 'Dusty' }],
      relationships: [{ target_id: 3, relation: 'Fears', attitude: '-20', visibility_id: 2 }],
      posts: [{ name: 'Past', entry: '<p>Dark.</p>', visibility_id: 2, position: 1 }],
    },
  },
  'locations/mill_2.json': { id: 8, name: 'Mill', entity: { id: 2, type_id: 3, parent_id: null } },
  'organisations/watch_3.json': { id: 9, name: 'Watch', entity: { id: 3, type_id: 4 } },
  'tags/poor_4.json': { id: 10, name: 'poor', entity: { id: 4, type_id: 12 } },
};

const calendarium = {
  calendars: [
    {
      id: 'ID_2',
      name: 'Mill reckoning',
      static: {
        firstWeekDay: 0,
        weekdays: [{ name: 'Grind' }, { name: 'Rest' }],
        months: [
          { name: 'Sow', type: 'month', length: 20 },
          { name: 'Fair', type: 'intercalary', length: 2 },
        ],
        leapDays: [{ name: 'Odd', timespan: 0, intercalary: false, interval: [{ interval: 3 }] }],
        moons: [{ name: 'Stone', cycle: 9.5, offset: 1 }],
        eras: [{ name: 'Plenty', format: '{{era_name}}', date: { year: 1, month: 0, day: 1 } }],
      },
      current: { year: 3, month: 0, day: 2 },
      events: [
        {
          name: 'Flood',
          note: 'Gull.md',
          date: { year: 2, month: 0, day: 4 },
          end: { year: 2, month: 0, day: 5 },
        },
        { name: 'Tithe', description: 'Due.', date: { year: [null, null], month: 1, day: 1 } },
      ],
    },
  ],
};

export const SOURCES = { foundry, kanka, calendarium };
