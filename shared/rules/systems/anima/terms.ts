import type { GameTerm } from '#shared/rules/gameTerm.ts';

type Line = [name: string, meaning: string, more?: Pick<GameTerm, 'short' | 'calculator'>];

const under = (section: string, lines: Line[]): GameTerm[] =>
  lines.map(([name, meaning, more]) => ({ name, meaning, section, ...more }));

export const terms: GameTerm[] = [
  ...under('The core book', [
    ['Strength', 'Bodily force, which adds to damage.', { short: 'STR' }],
    ['Agility', 'Nimbleness of the whole body, for dodging and moving.', { short: 'AGI' }],
    ['Dexterity', 'Skill of the hands, for attacking and blocking.', { short: 'DEX' }],
    ['Constitution', 'Bodily health, from which Life Points follow.', { short: 'CON' }],
    ['Intelligence', 'Reason and memory, for learning and for magic.', { short: 'INT' }],
    ['Power', 'The strength of the soul, from which Zeon follows.', { short: 'POW' }],
    ['Willpower', 'Firmness of mind, for psychic powers and for resisting them.', { short: 'WP' }],
    ['Perception', 'How keen a character’s senses are.', { short: 'PER' }],
    ['Life Points', 'How much damage a character can take before falling.', { short: 'LP' }],
    ['Development Points', 'What a character spends on abilities at each level.', { short: 'DP' }],
    [
      'Creation Points',
      'What a new character spends on advantages, and earns from disadvantages.',
      { short: 'CP' },
    ],
    [
      'Difficulty',
      'The total that a check must reach, named by a rung from Routine (20) to Zen (440).',
      { short: 'DC' },
    ],
    ['Open roll', 'A d100 that is rolled again and added when it shows 90 or more.'],
    [
      'Presence',
      'How firmly a being or an object exists, which limits the power that it can hold.',
    ],
    ['Gnosis', 'How far a being stands above the laws of nature; a mortal has little or none.'],
    ['Natura', 'How much a being’s Gnosis exceeds that of its kind.'],
    ['Zeon', 'The store of energy that pays for spells and summonings.'],
    ['Magic Accumulation', 'How much Zeon a caster can gather in a turn.', { short: 'MA' }],
    ['Ki', 'The body’s inner energy, kept in one pool for each of six characteristics.'],
    [
      'Martial Knowledge',
      'What a character spends to learn Ki abilities and techniques.',
      { short: 'MK' },
    ],
    ['Fatigue', 'The reserve of stamina that hard effort and failed psychic powers use up.'],
    [
      'Armour Type',
      'How well armour absorbs a hit; each point lowers the share of damage that gets through.',
      { short: 'AT', calculator: 'anima.combat.damage' },
    ],
    [
      'Psychic Potential',
      'The score that is rolled to see how strongly a psychic power works.',
      { calculator: 'anima.psychic.power' },
    ],
  ]),
  ...under('Sheele', [
    [
      'Sheele',
      'A small spirit companion, made from a piece of its master’s soul.',
      { calculator: 'anima.sheele.cost' },
    ],
    [
      'Soul Form',
      'A Sheele’s stronger shape, which drains a Ki master each round.',
      { calculator: 'anima.kiSheele.soulFormDrain' },
    ],
    [
      'Sheelitch',
      'An undead Sheele that has outlived its master.',
      { calculator: 'anima.sheele.orphan' },
    ],
    [
      'Soul of Gaïa',
      'A unique Sheele that belongs to the world, and passes from master to master.',
      { calculator: 'anima.gaia.projection' },
    ],
  ]),
  ...under('Artifacts', [
    [
      'Power points',
      'The raw magic, in five levels, from which an artifact’s powers are made.',
      { short: 'PP' },
    ],
    ['Runestone', 'A stone that holds one power, and lends it to the object that it is set in.'],
    ['Animism', 'The craft of making artifacts from captured souls.'],
  ]),
  ...under('Monsters as PCs', [
    [
      'Level adjustment',
      'The levels that a monstrous race counts for, because of its powers.',
      { short: 'LA' },
    ],
  ]),
  ...under('Reverse Initiative', [
    [
      'Reverse initiative',
      'A round in which the slowest declares first and the fastest acts first.',
      { calculator: 'anima.combat.declarationOrder' },
    ],
    [
      'Counter',
      'An attack that a defender makes at once after winning the defence.',
      { calculator: 'anima.combat.counter' },
    ],
    ['Pure Defense', 'A stance that gives up every attack of the round for +30 to defend.'],
  ]),
  ...under('Social Combat', [
    ['Social Life Points', 'How much argument a character can take before changing their mind.'],
  ]),
  ...under('Miscellaneous rulings', [
    [
      'Damage Barrier',
      'An amount that is taken off the damage of every hit.',
      { calculator: 'anima.combat.damage' },
    ],
    [
      'Custom ritual',
      'A summoner’s own way of calling one being, which costs Zeon every day.',
      { calculator: 'anima.summoning.ritual' },
    ],
    [
      'Black Metal',
      'A relic in thirty pieces that knows the past and present, and every spell.',
      { calculator: 'anima.blackMetal' },
    ],
  ]),
  ...under('Skills', [
    [
      'Specialty',
      'A narrow use of a skill that gets +20.',
      { calculator: 'anima.skill.specialties' },
    ],
    [
      'Knowledge points',
      'A budget apart from Development Points, for lore and languages.',
      { short: 'KP', calculator: 'anima.knowledge.start' },
    ],
  ]),
  ...under('Items and Things To Do With Them', [
    [
      'Wear Armor',
      'The skill of moving freely in armour, bought here in multiples of Strength.',
      { calculator: 'anima.armour.wear' },
    ],
    [
      'Riposte',
      'A stance that allows only counters, and doubles their bonus.',
      { calculator: 'anima.combat.counter' },
    ],
    [
      'Weapon discipline',
      'A school of fighting with certain weapons; only one is in use at a time.',
      { calculator: 'anima.training.cost' },
    ],
    [
      'Range increment',
      'The distance that a shot covers before each further −50.',
      { calculator: 'anima.combat.range' },
    ],
    ['Exo-Equip', 'Gear that is bound to its owner’s soul, and mends itself.'],
  ]),
  ...under('Psychic Stuff', [
    [
      'Synergy power',
      'A psychic power that needs two others, from different disciplines.',
      { calculator: 'anima.psychic.power' },
    ],
  ]),
  ...under('Elan', [
    ['Elan', 'How closely a character is attuned to a god or a faith, from 0 to 100.'],
  ]),
];
