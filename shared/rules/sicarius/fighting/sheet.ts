/** Spread into the character sheet. */
export const fighterFields = {};

/** Spread into the item sheet. */
export const armsFields = {};
