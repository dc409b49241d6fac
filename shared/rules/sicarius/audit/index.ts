import type { Audit } from '../../audit.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import type { ItemSheet } from '../item/sheet.ts';

export const characterAudit: Audit<CharacterSheet> | undefined = undefined;
export const itemAudit: Audit<ItemSheet> | undefined = undefined;
