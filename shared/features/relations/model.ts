import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';

export type BuiltInType = 'member' | 'parent' | 'partner';

interface BuiltIn {
  from: Kind[];
  to: Kind[];
  /** What stands between the two names. */
  phrase: string;
  mutual?: boolean;
}

/** A relation reads "`from` has `to` as its parent", or "is a member of `to`". */
export const RELATIONS: Record<BuiltInType, BuiltIn> = {
  member: { from: CHARACTERS, to: ['faction', 'group'], phrase: 'member of' },
  parent: { from: CHARACTERS, to: CHARACTERS, phrase: 'child of' },
  partner: { from: CHARACTERS, to: CHARACTERS, phrase: 'partner of', mutual: true },
};

export function isBuiltIn(type: string): type is BuiltInType {
  return Object.hasOwn(RELATIONS, type);
}

export function phraseOf(type: string): string {
  return isBuiltIn(type) ? RELATIONS[type].phrase : type;
}

/** "Maud Corvane owes Edmund Sluice". */
export function sentenceOf(from: string, type: string, to: string): string {
  return `${from} ${phraseOf(type)} ${to}`;
}

export const SUGGESTED_TYPES = [
  'ally of',
  'employs',
  'fears',
  'friend of',
  'loves',
  'mentor of',
  'owes',
  'protects',
  'rival of',
  'rules',
  'serves',
  'spies on',
];

export const MAX_RANKS = 100;

/** The lists that an entry's relations fall into. `typed` holds those of the user's own types. */
export const RELATION_PARTS = [
  'memberships',
  'members',
  'parents',
  'partners',
  'children',
  'typed',
] as const;
export type RelationPart = (typeof RELATION_PARTS)[number];

/** A relation runs from `entryId` to `otherId`. */
export interface RelationKey {
  entryId: number;
  type: string;
  otherId: number;
}
