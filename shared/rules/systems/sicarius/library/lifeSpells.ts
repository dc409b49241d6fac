import { type LibrarySpell, spell } from './spell.ts';

/** Conscientia, Corpus and Anima. */
export const LIFE_SPELLS: LibrarySpell[] = [
  spell(
    'Read the Room',
    'Each mind nearby glows with its mood. So does the one behind the curtain.',
    ['Conscientia: Sense'],
    { range: '20 feet', area: '20 feet', duration: '10 minutes' },
  ),
  spell(
    'Shuttered House',
    'Whoever pries at the target’s thoughts finds drawn blinds and a cold hearth.',
    ['Conscientia: Repel'],
    { duration: '1 hour' },
  ),
  spell(
    'Eavesdrop the Soul',
    'The target’s passing thoughts arrive as a mutter in the caster’s left ear.',
    ['Conscientia: Penetrate'],
    { range: '20 feet', duration: '1 minute' },
  ),
  spell(
    'Old Friend',
    'The target is sure that they know the caster from somewhere, and fondly.',
    ['Conscientia: Manipulate'],
    { range: '5 feet', duration: '10 minutes' },
  ),
  spell(
    'Thing on the Stair',
    'What the target feared as a child is just behind them.',
    ['Conscientia: Shape'],
    { range: '20 feet', duration: '1 minute' },
  ),
  spell(
    'Common Tongue',
    'Two who join hands understand each other perfectly, including what they meant to leave out.',
    ['Conscientia: Communicate'],
    { duration: '10 minutes' },
  ),
  spell(
    'White Page',
    'Names and faces lift off the target’s mind like wet ink, and their will goes with them.',
    ['Conscientia: Destroy'],
    { multiplier: 2 },
  ),
  spell(
    'Leech’s Glance',
    'Wounds, fevers and unborn children show as colours on the skin.',
    ['Corpus: Sense'],
    { range: '20 feet', duration: '1 minute' },
  ),
  spell(
    'Oakskin',
    'Bark creeps over the target, and flakes away under blows that were meant for flesh.',
    ['Corpus: Repel'],
    { multiplier: 4, duration: '10 minutes' },
  ),
  spell(
    'Briar Snare',
    'Grass and roots knot themselves around any ankle that stands still.',
    ['Corpus: Control'],
    { range: '20 feet', area: '5 feet', duration: '1 minute' },
  ),
  spell(
    'Seamstress',
    'A wound draws shut in small, neat stitches of its own skin.',
    ['Corpus: Shape'],
    { multiplier: 2 },
  ),
  spell(
    'Piper’s Summons',
    'The nearest beast of a named kind comes to see who is asking.',
    ['Corpus: Call'],
    { range: '100 yards' },
  ),
  spell(
    'Wring',
    'The caster twists a cloth, and the target’s sinews twist with it.',
    ['Corpus: Destroy'],
    { range: '5 feet', multiplier: 2 },
  ),
  spell(
    'Morning After Rain',
    'Pain runs off the target like water, and leaves them hungry and whole.',
    ['Corpus: Healing'],
    { multiplier: 3 },
  ),
  spell(
    'Cold Spot',
    'The caster’s breath fogs when they face a spirit, housed in flesh or not.',
    ['Anima: Sense'],
    { range: '20 feet', area: '20 feet', duration: '10 minutes' },
  ),
  spell(
    'Widow’s Veil',
    'Through a scrap of black lace, the country of the dead lies over this one.',
    ['Anima: Etheric Sight'],
    { duration: '10 minutes' },
  ),
  spell(
    'Knock Twice',
    'Whatever haunts the place may answer, and is usually glad to be asked.',
    ['Anima: Communicate with Spirit'],
    { range: '20 feet', duration: '10 minutes' },
  ),
  spell(
    'Ferryman’s Penny',
    'A coin laid on a grave buys a short talk with its tenant.',
    ['Anima: Speak with the Dead'],
    { duration: '10 minutes' },
  ),
  spell(
    'Slip the Skin',
    'The caster steps out of their body and leaves it breathing. Someone should watch it.',
    ['Anima: Spirit Walk'],
    { duration: '1 hour' },
  ),
  spell(
    'Bell and Candle',
    'A spirit must obey one order. The usual one is to get out.',
    ['Anima: Command the Dead'],
    { range: '20 feet' },
  ),
];
