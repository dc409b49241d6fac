import type { Design } from '../sheets/spell.ts';

/** Something that a Web is often wanted for, and the cheapest effects that do it. */
export interface Aim {
  /** The words of an idea that point to it. */
  words: RegExp;
  effects: string[];
  usual: Partial<Design>;
}

function aim(words: string, effects: string | string[], usual: Partial<Design> = {}): Aim {
  return { words: new RegExp(`\\b(?:${words})`, 'i'), effects: [effects].flat(), usual };
}

const ATTACK = { multiplier: 3, range: '20 feet' };
const BRIEF = { duration: '1 minute' };
const AWHILE = { duration: '10 minutes' };

/** Where the words of several begin at the same place in an idea, the first here wins. */
export const AIMS = {
  'Heal wounds': aim('heal|(?:mend|close)s? wounds', 'Corpus: Shape', { multiplier: 2 }),
  'Cure poison or disease': aim('cur(?:e|ing)|antidote', 'Corpus: Cure'),
  'Keep off the undead': aim('(?:\\w+ ){0,3}(?:undead|zombie|vampire)', 'Corruptio: Repel', {
    ...AWHILE,
    area: '10 feet',
  }),
  'Shield from harm': aim('shields|blocks|deflect|protect|absorb|wards?\\b', 'Omnis Vis: Repel', {
    ...AWHILE,
    multiplier: 3,
  }),
  'Make a weapon deadlier': aim(
    'sharpen|keen|flaming|bursts? into flame|extra damage',
    'Materia: Alter',
    {
      ...BRIEF,
      multiplier: 2,
    },
  ),
  'Burn or freeze a foe': aim(
    'burn|freez|fire(?:ball)?\\b|flame|frost|lightning|ice\\b',
    ['Omnis Vis: Summon', 'Omnis Vis: Shape'],
    ATTACK,
  ),
  'Wound a foe': aim('wounds|hurts|harms|damage|kill|rots?\\b', 'Chaos: Destruction', ATTACK),
  'Drain a foe’s power': aim('drain|saps?\\b', 'Conscientia: Destroy', ATTACK),
  'Give a bonus to rolls': aim('bonus|luck|bless|gives? \\+', 'Chaos: Bonus +5', AWHILE),
  'Make someone faster': aim('haste|faster|quick|speed', 'Tempus: Haste', {
    ...AWHILE,
    multiplier: 3,
  }),
  'Slow a foe': aim('slow|hinder', 'Tempus: Hinder', { ...ATTACK, ...BRIEF }),
  'Stop time': aim('(?:stop|halt)s? time', 'Tempus: Halt', BRIEF),
  'Give light': aim('lights?\\b|sees? in the dark|glow|shine', 'Omnis Vis: Summon', {
    duration: '1 hour',
  }),
  'Lift or fly': aim('fly|flies|levitat|lift', 'Omnis Vis: Summon', AWHILE),
  'Change the weather': aim('weather|storm|wind\\b|rain', 'Omnis Vis: Call Weather', {
    multiplier: 2,
    duration: '1 hour',
  }),
  'Sense magic': aim('(?:sense|detect)s? (?:magic|webs)', 'Chaos: Sense', {
    ...AWHILE,
    area: '20 feet',
  }),
  'See from afar': aim('scry|scries|spy|spies|sees? (?:far|distant)', 'Exemplaris: Perception', {
    ...AWHILE,
    range: '1 mile',
  }),
  'Read thoughts': aim('reads? (?:minds?|thoughts)', 'Conscientia: Penetrate', {
    ...BRIEF,
    range: '20 feet',
  }),
  'Charm or deceive': aim('charm|illusion|invisib|disguise', 'Conscientia: Manipulate', AWHILE),
  'Frighten a foe': aim('fright|fear|terrif', 'Conscientia: Shape', { ...BRIEF, range: '20 feet' }),
  'Speak any language': aim('translat|language|telepath', 'Conscientia: Communicate', AWHILE),
  'Speak with the dead': aim(
    '(?:speak|talk)s? \\w+ the dead',
    'Anima: Speak with the Dead',
    AWHILE,
  ),
  'Open a way to another realm': aim('gate|portal|another realm', 'Exemplaris: Gateway', {
    ...BRIEF,
    multiplier: 3,
    area: '5 feet',
  }),
  'Send something far away': aim('teleport|transport', 'Exemplaris: Transport', {
    range: '1 mile',
  }),
  'Shrink or enlarge': aim('shrink|enlarge|grow', 'Exemplaris: Alter Size', {
    ...AWHILE,
    multiplier: 2,
  }),
  'Mend a broken thing': aim('mend|repair|fix', 'Chaos: Repair'),
};
export type AimName = keyof typeof AIMS;
