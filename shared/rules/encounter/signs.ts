/**
 * The conditions that anyone can see, and so the only ones that players are told of. A condition's own
 * text never reaches them, since it may name a curse, a spell or someone whom they do not know.
 */
const SIGNS = [
  'Bleeding',
  'Blinded',
  'Burning',
  'Casting',
  'Frightened',
  'Grappled',
  'Netted',
  'Paralysed',
  'Paralyzed',
  'Petrified',
  'Prone',
  'Restrained',
  'Stunned',
  'Unconscious',
] as const;
export type Sign = (typeof SIGNS)[number];

export const signsAmong = (conditions: { name: string }[]): Sign[] =>
  SIGNS.filter((sign) => conditions.some(({ name }) => name.toLowerCase() === sign.toLowerCase()));
