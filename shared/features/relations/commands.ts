import { z } from 'zod';
import { kind, type Ref, type Visibility, visibility } from '#shared/model/entry.ts';
import { patch, requiredText, rowId, text, wholeNumber } from '#shared/values.ts';
import { type Attitude, ATTITUDES } from '#shared/model/attitudes.ts';
import { RELATION_PARTS, type RelationKey } from './model.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { ids, page } from '#shared/contract/entries.ts';
import type { PlayerRef, StaticText } from '#shared/model/reader.ts';

const attitude = z.enum(ATTITUDES, {
  error: `An attitude must be one of ${ATTITUDES.join(', ')}.`,
});
export const relationType = requiredText('The type of a relation', 60).transform((type) =>
  type.replace(/\s+/g, ' '),
);
const relationNote = text('The note of a relation', 10_000);
export const rankName = requiredText('The name of a rank', 100);

export const MAX_GRAPH_DEPTH = 4;
export const MAX_GRAPH_ENTRIES = 120;
export const MAX_GRAPH_RELATIONS = 300;
export const MAX_GENERATIONS = 8;
export const MAX_RELATIVES = 150;

export type Named = Omit<Ref, 'trashed'>;

export interface Edge extends RelationKey {
  mutual: boolean;
  attitude: Attitude;
  visibility: Visibility;
}

/** A relation as seen from one of its ends. */
export interface ListedRelation extends Edge {
  note: string;
  rankId: number | null;
  rank: string | null;
  other: Named & { visibility: Visibility; picture?: string };
}

export interface PlayerRelation {
  type: string;
  /** False when the relation runs from the other entry to this one. */
  outgoing: boolean;
  mutual: boolean;
  attitude: Attitude;
  note: StaticText;
  rank: string | null;
  other: PlayerRef;
}

export interface RelationPage {
  total: number;
  /** The key is as `arbiter call` has released it. */
  ties: ListedRelation[];
}

export interface PlayerRelationPage {
  /** Of the entry that was asked about. */
  name: string;
  total: number;
  ties: PlayerRelation[];
}

export interface Rank {
  id: number;
  name: string;
  members: number;
}

export interface GraphNode extends Named {
  /** Relations between it and the centre. */
  distance: number;
  /** The entry, one step nearer to the centre, through which it was reached. */
  via: number | null;
}

export interface Graph {
  /** The centre comes first, and the nearer before the farther. */
  nodes: GraphNode[];
  edges: (Edge & Pick<ListedRelation, 'rank'>)[];
  /** Entries within the depth that adjoin a drawn one, and relations between drawn ones. */
  leftOut: { entries: number; relations: number };
}

export interface Relative extends Named {
  /** What they are to the centre, such as "Grandparent". Empty for the centre. */
  role: string;
}

export interface Family {
  /** The centre comes first. */
  people: Relative[];
  /** The `parent` and `partner` relations among them. */
  links: RelationKey[];
  /** The next of kin of those shown, for whom there was no room. */
  leftOut: number;
}

export interface InnerPlace extends Ref {
  /** How many places lie directly inside it. */
  places: number;
}

const between = { ids, type: relationType, otherId: rowId };
const key = { entryId: rowId, type: relationType, otherId: rowId };
const qualities = z
  .strictObject({
    mutual: z.boolean(),
    attitude,
    note: relationNote,
    visibility,
    rankId: rowId.nullable(),
  })
  .partial();
export type Qualities = z.infer<typeof qualities>;

export const relationCommands = {
  'relation.add': writes()(() => qualities.extend(between)),
  'relation.remove': writes()(() => z.strictObject(between)),
  'relation.update': writes()(() =>
    z.strictObject({
      ...key,
      set: qualities.extend({ type: relationType.optional() }),
      base: patch.optional(),
    }),
  ),
  'relation.reverse': writes()(() => z.strictObject(key)),

  /** `text` keeps those whose other entry, type or rank contains it. */
  'relation.list': reads<RelationPage>()(() =>
    z.strictObject({
      id: rowId,
      part: z.enum(RELATION_PARTS),
      text: text('A filter', 200).default(''),
      ...page,
    }),
  ),
  /** The types in use, commonest first. */
  'relation.types': reads<string[]>()(nothing),
  /** The entries with the most relations. */
  'relation.hubs': reads<(Named & { relations: number })[]>()(nothing),

  /** Highest first. */
  'rank.list': reads<Rank[]>()(byId),
  /** Adds it as the lowest. */
  'rank.add': writes<number>()(() => z.strictObject({ entryId: rowId, name: rankName })),
  'rank.update': writes()(() =>
    z.strictObject({ id: rowId, set: z.strictObject({ name: rankName }), base: patch.optional() }),
  ),
  'rank.move': writes()(() => z.strictObject({ id: rowId, way: z.enum(['up', 'down']) })),
  /** Those who held it stay members, with the rank `heirId` or with none. */
  'rank.remove': writes()(() => z.strictObject({ id: rowId, heirId: rowId.optional() })),

  /** An empty filter lets everything through. */
  'relation.graph': reads<Graph>()(() =>
    z.strictObject({
      id: rowId,
      depth: wholeNumber('The depth', 1, MAX_GRAPH_DEPTH).default(1),
      types: z.array(relationType).max(1000).default([]),
      kinds: z.array(kind).max(100).default([]),
      attitudes: z.array(attitude).max(100).default([]),
    }),
  ),
  'relation.family': reads<Family>()(() =>
    z.strictObject({
      id: rowId,
      generations: wholeNumber('The number of generations', 1, MAX_GENERATIONS).default(3),
    }),
  ),
  'place.inside': reads<{ total: number; places: InnerPlace[] }>()(() =>
    z.strictObject({ id: rowId, ...page }),
  ),

  'players.members': reads<PlayerRelationPage>()(() => z.strictObject({ id: rowId, ...page })),
  /** Every relation of an entry but its members. */
  'players.relations': reads<PlayerRelationPage>()(() => z.strictObject({ id: rowId, ...page })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    relations: typeof relationCommands;
  }
}
