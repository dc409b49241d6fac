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

/** A text as one reader may read it, and all that it needs to be shown. */
export interface StaticText extends LinkTargets {
  markdown: string;
  /** The hashes of those of its pictures that the reader may see. */
  pictures: string[];
}
