import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { id, json, table, text } from '#electron/core/file/table.ts';

/** What has been imported before, so that the next import of it makes the same choices. */
export const importSourcesTable = table(
  'import_sources',
  {
    /** How the `source` of each of its entries begins. */
    prefix: text,
    location: text.nullable(),
    encoding: text.refine(normalizeEncoding, 'There is no such text encoding.').nullable(),
    choices: json(z.record(text, text), { exportedAsText: true }),
  },
  { title: 'choices made for imports' },
);

/** The imported entries that were merged into one of the same name. */
export const importMergesTable = table(
  'import_merges',
  {
    entry_id: id,
    source: text,
    import_digests: { schema: text.nullable(), local: true },
  },
  { duplicated: () => false },
);
