import { type LibrarySpell, spell } from './spell.ts';

/** Chaos, Omnis Vis and Corruptio. */
export const FORCE_SPELLS: LibrarySpell[] = [
  spell(
    'Spider’s Patience',
    'Every Web and working nearby tugs at the caster’s fingertips like a fly in a thread.',
    ['Chaos: Sense'],
    { range: 'SP in feet', area: '20 feet', duration: '10 minutes' },
  ),
  spell(
    'Rubble Rampart',
    'Loose stones, sand and sweepings crawl together into a chest-high wall.',
    ['Chaos: Pseudo Creation'],
    { range: '20 feet', area: '10 feet', duration: '1 hour' },
  ),
  spell(
    'Beginner’s Luck',
    'For a little while, everything that the target tries goes slightly better than it should.',
    ['Chaos: Bonus +5'],
    { duration: '10 minutes' },
  ),
  spell(
    'Beggar’s Key',
    'A plain iron tool of one piece drops into the caster’s hand, still warm.',
    ['Chaos: Minor Creation'],
    { duration: '10 minutes' },
  ),
  spell(
    'Unravel',
    'The target frays at the edges, as though someone had found the loose end and pulled.',
    ['Chaos: Destruction'],
    { range: '20 feet', multiplier: 2 },
  ),
  spell(
    'Scullery Waltz',
    'A broom, cart or suit of armour gets up and does the one thing that it was made for.',
    ['Chaos: Animation'],
    { duration: '1 hour' },
  ),
  spell('As It Was', 'A broken thing remembers being whole. The mend shows only by moonlight.', [
    'Chaos: Repair',
  ]),
  spell(
    'Taste the Storm',
    'Heat, charge and spent sorcery each leave their own flavour on the tongue.',
    ['Omnis Vis: Sense'],
    { range: '100 yards', area: '20 feet', duration: '1 minute' },
  ),
  spell(
    'Turn the Blow',
    'The air thickens a finger’s breadth from the skin, and rings like a bowl when it is struck.',
    ['Omnis Vis: Repel'],
    { multiplier: 3, duration: '1 minute' },
  ),
  spell(
    'Snuff',
    'Every lamp and hearth in the room sinks to a sullen blue bead.',
    ['Omnis Vis: Minor Control'],
    { range: '20 feet', area: '10 feet', duration: '1 minute' },
  ),
  spell(
    'Marsh Lantern',
    'A cold green light bobs at the target’s shoulder and shies away from loud voices.',
    ['Omnis Vis: Summon'],
    { duration: '1 hour' },
  ),
  spell(
    'Cinder Kiss',
    'A breath blown across the palm arrives as a mouthful of forge fire.',
    ['Omnis Vis: Summon'],
    { range: '5 feet', multiplier: 2 },
  ),
  spell(
    'Winter’s Needle',
    'A splinter of pure cold crosses the room, and leaves a line of frost hanging behind it.',
    ['Omnis Vis: Summon', 'Omnis Vis: Shape'],
    { range: '20 feet', multiplier: 1 },
  ),
  spell(
    'Whistle Up the Wind',
    'Three rising notes turn the weather overhead one step fairer or fouler.',
    ['Omnis Vis: Call Weather'],
    { multiplier: 1, duration: '1 hour' },
  ),
  spell(
    'Crow’s Warning',
    'The caster hears wings wherever something has died, or is about to.',
    ['Corruptio: Sense'],
    { range: '100 yards', area: '20 feet', duration: '1 hour' },
  ),
  spell(
    'Gambler’s Squint',
    'The likeliest outcome of any throw or venture looks a little brighter than the rest.',
    ['Corruptio: Odds'],
    { range: '5 feet', duration: '10 minutes' },
  ),
  spell(
    'Salt Line',
    'The walking dead stop at the edge of the circle, and stand there swaying.',
    ['Corruptio: Repel'],
    { area: '10 feet', duration: '1 hour' },
  ),
  spell(
    'Hundred Winters',
    'A hinge, rope or lock suffers a century of neglect in one breath.',
    ['Corruptio: Alter Decay'],
    { range: '5 feet', area: '3 feet' },
  ),
  spell(
    'Thumb on the Scale',
    'Something that might just have happened, does.',
    ['Corruptio: Effect Potential'],
    { range: '20 feet' },
  ),
  spell(
    'Grave Bloom',
    'Grey mould flowers under the target’s skin, and smells sweetly of lilies.',
    ['Corruptio: Form Decay'],
    { range: '5 feet', multiplier: 2 },
  ),
];
