import { daily, type LibraryItem, on, web } from './item.ts';

export const LIBRARY_ITEMS: LibraryItem[] = [
  {
    name: 'Ring of the Patient Surgeon',
    about: 'A band of grey bone that tightens when its wearer bleeds.',
    web: web('Close the Wound', ['Corpus: Shape'], 75, {
      multiplier: 2,
      ...on('The wearer is wounded'),
      woundedTo: 100,
      ...daily(3),
    }),
  },
  {
    name: 'Saint Orla’s Last Tear',
    about: 'A glass bead on a thread. Whoever swallows it wakes whole, and weeping for a stranger.',
    web: web('Mercy', ['Corpus: Healing'], 90, { multiplier: 5, ...on('It is swallowed') }),
  },
  {
    name: 'Tinker’s Ember',
    about: 'A coal in a brass cage that has not gone out since anyone’s grandmother was born.',
    web: web('Spit Fire', ['Omnis Vis: Summon'], 65, {
      multiplier: 2,
      range: '20 feet',
      source: 'cell',
    }),
    techLevel: 10,
  },
  {
    name: 'Rod of the Long Winter',
    about: 'Black ash, always rimed. Dogs will not share a room with it.',
    web: web('Rime Lance', ['Omnis Vis: Summon', 'Omnis Vis: Shape'], 100, {
      multiplier: 4,
      range: 'SP in feet',
      ...daily(2),
    }),
  },
  {
    name: 'Duellist’s Second',
    about: 'A plain rapier that clears its throat before a fight.',
    web: web('First Blood', ['Materia: Bonus +10'], 80, {
      duration: '10 minutes',
      ...on('It is drawn in earnest'),
      ...daily(1),
    }),
    arms: { weapon: 'Rapier' },
    techLevel: 30,
  },
  {
    name: 'Widowmaker’s Apology',
    about: 'An axe with a line of verse on the blade, begging pardon.',
    web: web('Bitter Edge', ['Materia: Alter'], 70, {
      multiplier: 2,
      duration: '1 minute',
      ...daily(2),
    }),
    arms: { weapon: 'Axe' },
  },
  {
    name: 'Hearthbrand',
    about: 'A sword forged from a kitchen spit. It still smells of supper when it burns.',
    web: web('Kindle', ['Omnis Vis: Summon', 'Materia: Alter'], 85, {
      multiplier: 3,
      duration: '10 minutes',
      source: 'cell',
    }),
    arms: { weapon: 'Sword' },
    techLevel: 10,
  },
  {
    name: 'Coat of Second Thoughts',
    about: 'Blows aimed at this leather coat seem to reconsider.',
    web: web('Hesitation', ['Omnis Vis: Repel'], 60, {
      multiplier: 3,
      duration: '1 minute',
      ...on('A weapon is raised against the wearer'),
      ...daily(2),
    }),
    arms: { armour: 'Leather' },
  },
  {
    name: 'Acorn of the Old Wood',
    about: 'Crushed in the fist, it lends the hide of a tree that has outlived four kingdoms.',
    web: web('Old Bark', ['Corpus: Repel'], 55, {
      multiplier: 5,
      duration: '1 hour',
      ...on('It is crushed'),
    }),
  },
  {
    name: 'Courier’s Spurs',
    about: 'Their rowels spin by themselves when news is urgent.',
    web: web('Post Haste', ['Tempus: Haste'], 70, {
      multiplier: 5,
      duration: '10 minutes',
      ...daily(1),
    }),
    techLevel: 15,
  },
  {
    name: 'Bailiff’s Hourglass',
    about: 'Turn it toward a fleeing debtor, and the sand falls in their boots.',
    web: web('Stay of Flight', ['Tempus: Hinder'], 70, {
      multiplier: 5,
      range: 'SP in feet',
      duration: '1 minute',
      source: 'cell',
    }),
    techLevel: 20,
  },
  {
    name: 'Scholar’s Candle',
    about: 'It burns for ten minutes, and gives an hour and a half of reading.',
    web: web('Borrowed Evening', ['Tempus: Alter'], 80, {
      multiplier: 3,
      duration: '10 minutes',
      ...on('It is lit'),
    }),
  },
  {
    name: 'Key to No Door',
    about: 'It turns in empty air, with the sound of a very large lock.',
    web: web('Unlatch the World', ['Exemplaris: Gateway'], 85, {
      multiplier: 5,
      area: '5 feet',
      duration: '1 minute',
      source: 'cell',
    }),
    techLevel: 10,
  },
  {
    name: 'Lighthouse Keeper’s Eye',
    about: 'A ball of green glass that shows any shore its holder has walked.',
    web: web('Far Shore', ['Exemplaris: Perception'], 55, {
      range: '100 miles',
      duration: '10 minutes',
      ...daily(1),
    }),
    techLevel: 20,
  },
  {
    name: 'Smuggler’s Thimble',
    about: 'Whatever it taps becomes small enough to hide beneath it.',
    web: web('Dwindle', ['Exemplaris: Alter Size'], 85, {
      multiplier: 9,
      duration: '6 hours',
      source: 'cell',
    }),
    techLevel: 15,
  },
  {
    name: 'Magistrate’s Ear Trumpet',
    about: 'It is no help with what people say, only with what they mean.',
    web: web('Overhear', ['Conscientia: Penetrate'], 60, {
      range: '20 feet',
      duration: '10 minutes',
      ...daily(1),
    }),
    techLevel: 30,
  },
  {
    name: 'Brooch of the Welcome Guest',
    about: 'Doorkeepers feel sure that its wearer is expected.',
    web: web('Fair Greeting', ['Chaos: Bonus +10'], 75, {
      skill: 'Charm',
      duration: '1 hour',
      ...daily(1),
    }),
  },
  {
    name: 'Mask of the Empty Chair',
    about: 'Those who meet its gaze lose the thread of who they are.',
    web: web('Forgetting', ['Conscientia: Destroy'], 95, {
      multiplier: 2,
      range: '20 feet',
      source: 'cell',
    }),
  },
  {
    name: 'Pilgrim’s Pebble',
    about: 'Held under the tongue, it makes every language the speech of home.',
    web: web('Plain Speech', ['Conscientia: Communicate'], 80, {
      duration: '1 hour',
      range: '20 feet',
      ...on('It is put in the mouth'),
      ...daily(1),
    }),
  },
  {
    name: 'Sexton’s Lantern',
    about: 'Its light falls only on the dead, who find it rude.',
    web: web('Corpse Light', ['Anima: Etheric Sight'], 50, {
      area: '20 feet',
      duration: '1 hour',
      source: 'cell',
    }),
    techLevel: 10,
  },
  {
    name: 'Grandmother’s Jawbone',
    about: 'She has opinions on most things, and knows everyone in the graveyard.',
    web: web('Ask the Dead', ['Anima: Speak with the Dead'], 65, {
      duration: '10 minutes',
      ...daily(1),
    }),
  },
  {
    name: 'Threshold Nail',
    about: 'Driven into a doorpost, it keeps out whatever ought to be buried.',
    web: web('Bar the Dead', ['Corruptio: Repel'], 60, {
      type: 'area',
      area: '20 feet',
      duration: '1 day',
      ...on('One of the walking dead comes near'),
      source: 'cell',
    }),
  },
  {
    name: 'Plague Doctor’s Glove',
    about: 'Soft yellow kid, with a grey stain that is larger every year.',
    web: web('Blight', ['Corruptio: Form Decay'], 75, { multiplier: 3, source: 'drain' }),
    techLevel: 20,
  },
  {
    name: 'Cheat’s Last Coin',
    about: 'Both sides are heads until you need tails.',
    web: web('Lucky Turn', ['Corruptio: Effect Potential'], 70, {
      range: '5 feet',
      ...on('It is tossed'),
    }),
    techLevel: 10,
  },
  {
    name: 'Poisoner’s Regret',
    about: 'A horn cup, made by a man who mixed up the glasses.',
    web: web('Purge', ['Corpus: Cure'], 90, { ...on('Someone drinks from it'), source: 'cell' }),
  },
  {
    name: 'Cat’s-Paw Slippers',
    about: 'Grey felt, and always warm, as if something had been sleeping in them.',
    web: web('Soft Going', ['Materia: Bonus +8'], 65, {
      skill: 'Stalk',
      duration: '10 minutes',
      ...daily(2),
    }),
  },
  {
    name: 'Mason’s Butter Knife',
    about: 'It spreads granite.',
    web: web('Soften Stone', ['Materia: Shape'], 45, {
      area: '3 feet',
      duration: '1 minute',
      ...daily(3),
    }),
  },
  {
    name: 'Sailor’s Third Knot',
    about:
      'The first two knots gave a breeze and a good wind. Nobody has dared to loosen this one.',
    web: web('Gale', ['Omnis Vis: Call Weather'], 80, {
      multiplier: 4,
      area: '100 yards',
      duration: '6 hours',
      ...on('It is untied'),
    }),
  },
  {
    name: 'Quartermaster’s Tuning Fork',
    about:
      'Struck on a broken engine, it sounds the note that the engine ought to make, until the engine agrees.',
    web: web('True Note', ['Chaos: Repair'], 95, { area: '5 feet', source: 'cell' }),
    techLevel: 45,
  },
  {
    name: 'Argument Ender',
    about: 'A pistol with no lock and no bore. What it is pointed at comes apart at the seams.',
    web: web('Last Word', ['Chaos: Destruction'], 85, {
      multiplier: 4,
      range: 'SP in feet',
      ...daily(3),
    }),
    techLevel: 50,
  },
];
