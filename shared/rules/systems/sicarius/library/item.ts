import type { EntryDraft } from '#shared/model/entry.ts';
import type { Patch } from '#shared/model/patch.ts';
import type { Arms } from '../sheets/fightingFields.ts';
import { type Web, webSchema } from '../sheets/item.ts';
import { effectSet } from '../sheets/spell.ts';

export interface LibraryItem {
  name: string;
  about: string;
  web: Web;
  arms?: Arms;
  /** The lowest Tech Level at which such a thing is made. */
  techLevel?: number;
}

export function web(name: string, effects: string[], HSR: number, design: Partial<Web>): Web {
  return webSchema.parse({ name, effects: effectSet(effects), HSR, ...design });
}

export const daily = (usesPerDay: number): Partial<Web> => ({ source: 'regenerating', usesPerDay });

export const on = (triggerNote: string): Partial<Web> => ({ trigger: 'event', triggerNote });

export function itemDraft({ name, about, web: hung, arms }: LibraryItem): EntryDraft {
  const sicarius = { webs: { web: hung }, ...(arms && { arms }) } as Patch;
  return { kind: 'item', name, body: about, sheets: { sicarius } };
}
