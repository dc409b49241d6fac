import type { Kind } from '../model/kinds.ts';

export interface PlayerRef {
  id: number;
  kind: Kind;
  name: string;
}

/** Markdown with its secrets and its links to hidden entries taken out. */
export interface PlayerText {
  markdown: string;
}
