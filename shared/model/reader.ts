import type { Ref } from './entry.ts';
import type { AttachedFile } from './file.ts';
import type { Kind } from './kinds.ts';

/** What a text needs besides itself to be shown, by the ids that it links to and embeds. */
export interface LinkTargets {
  refs: Record<number, Pick<Ref, 'name' | 'kind'> & { trashed?: boolean; file?: AttachedFile }>;
  embeds: Record<number, string>;
}

/** An entry, named with no word of its visibility or the trash. */
export interface PlayerRef {
  id: number;
  kind: Kind;
  name: string;
}

/** Markdown with its secrets and its links to hidden entries taken out, and all that it needs to be shown. */
export interface PlayerText extends LinkTargets {
  markdown: string;
  /** Data URLs, by hash. */
  pictures: Record<string, string>;
}

/** A text that is only read, on paper or on the player screen. Its pictures are named by hash. */
export type StaticText = Omit<PlayerText, 'pictures'> & { pictures: string[] };
