import type { AttachedFile } from '#shared/model/file.ts';
import type { QueryResult, TaskPlace } from './queries.ts';

/** What a text needs to be shown. The game master's screens and the players' fill it differently. */
export type TextContext = {
  refs: Record<number, { name: string; trashed?: boolean; file?: AttachedFile }>;
  /** The texts of embedded entries. */
  embeds: Record<number, string>;
  /** Addresses, by hash. A page outside the app also has those of attached files. */
  pictures: Record<string, string>;
  /** The entry that the text belongs to. */
  entryId?: number;
  /** What the text's queries find, by `resultKey`. */
  results?: Record<string, QueryResult>;
  pathOf(id: number): string;
  /** For a page outside the app: `pathOf` gives a whole address or none, and nothing is a button. */
  standalone?: boolean;
  /** Whether its tasks can be ticked. */
  ticks?: boolean;
  /** In a query's result, where each of its tasks really stands. Those can always be ticked. */
  tasks?: TaskPlace[];
  /** Without it, maths is shown as it was typed. */
  typeset?(tex: string, display: boolean): string | undefined;
};
