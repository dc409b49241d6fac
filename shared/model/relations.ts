import { CHARACTERS, type Kind } from './kinds.ts';

export const RELATION_TYPES = ['member', 'parent', 'partner'] as const;
export type RelationType = (typeof RELATION_TYPES)[number];

/** A relation reads "`from` has `to` as its parent", or "is a member of `to`". */
export const RELATIONS: Record<RelationType, { from: Kind[]; to: Kind[]; mutual?: boolean }> = {
  member: { from: CHARACTERS, to: ['faction', 'group'] },
  parent: { from: CHARACTERS, to: CHARACTERS },
  partner: { from: CHARACTERS, to: CHARACTERS, mutual: true },
};
