import { z } from 'zod';
import { kind } from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import type { Excerpt } from '#shared/text/excerpt.ts';
import { text } from '#shared/values.ts';
import { reads } from '#shared/contract/command.ts';

export interface SearchHit {
  id: number;
  name: string;
  kind: Kind;
  /** Tells namesakes apart: the name of what holds it or, if a namesake was found too, its folder. */
  where: string | null;
  /** A `slip` is a name one letter away from what was typed. */
  match: 'name' | 'heading' | 'text' | 'slip';
  snippet?: Excerpt;
  /** With the snippet of a heading, the key by which a link lands on it. */
  spot?: string;
}

export const searchCommands = {
  search: reads<SearchHit[]>()(() =>
    z.strictObject({
      text: text('A search', 500),
      kinds: z.array(kind).min(1).optional(),
      namesOnly: z.boolean().default(false),
      /** Each snippet parses its entry's text, which is most of what a search costs. */
      snippets: z.boolean().default(true),
      limit: z.number().int().min(1).max(1000).default(20),
    }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    search: typeof searchCommands;
  }
}
