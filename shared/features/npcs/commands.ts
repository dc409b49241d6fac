import { z } from 'zod';
import { reads, writes } from '#shared/contract/command.ts';
import { copies } from '#shared/features/encounters/commands.ts';
import { entryDraft, entryName } from '#shared/model/entry.ts';
import { keysOf, rowId, seed, wholeNumber } from '#shared/values.ts';

import { BAND_TYPES } from './model.ts';

export interface BandMember {
  name: string;
  age: number;
  rank: string;
  /** What the sheet says of them, in a few words. */
  about: string;
  wants: string;
  spells: string[];
}

export interface BandRelation {
  /** Places in the list of members. */
  from: number;
  to: number;
  type: string;
  attitude?: 'devoted' | 'friendly' | 'wary' | 'hostile';
}

export interface Band {
  name: string;
  /** What it is after as a whole. */
  wants: string;
  /** Highest first. */
  ranks: string[];
  members: BandMember[];
  relations: BandRelation[];
}

const system = z.string();

export const bandOptions = z.strictObject({
  type: z.enum(keysOf(BAND_TYPES)),
  size: wholeNumber('The number of members', 3, 200),
  /** A realm, or any place in one. */
  placeId: rowId.optional(),
  seed,
});

export const npcCommands = {
  /** The sheets of the spells that the system's generator teaches and the campaign has, by name. */
  'npc.spellbook': reads<Record<string, unknown>>()(() => z.strictObject({ system })),
  /** Each spell is the campaign's of that name, or else is added from the system's library. */
  'npc.add': writes<number[]>()(() =>
    z.strictObject({
      system,
      people: z
        .array(z.strictObject({ entry: entryDraft, spells: z.array(entryName).max(100) }))
        .min(1)
        .max(10_000),
    }),
  ),
  'npc.fillIn': writes()(() => z.strictObject({ id: rowId, system, seed })),
  /** Each is rolled afresh, and belongs to the encounter alone. */
  'npc.addToFight': writes()(() =>
    z.strictObject({
      id: rowId,
      species: entryName,
      copies: copies.default(1),
      concealed: z.boolean().default(false),
      seed: seed.optional(),
    }),
  ),
  'band.preview': reads<Band>()(() => bandOptions),
  /** Adds what the same options preview, and gives the id of its faction. */
  'band.add': writes<number>()(() => bandOptions.extend({ name: entryName.optional() })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    npcs: typeof npcCommands;
  }
}
