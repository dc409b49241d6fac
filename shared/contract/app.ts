import { z } from 'zod';
import { starterId } from '#shared/ownSystems/starters/id.ts';
import { entryName } from '#shared/model/entry.ts';
import { areSound, MAX_CLOSED, MAX_TABS, MAX_VISITS } from '#shared/model/tabs.ts';
import { LISTS } from '#shared/model/kinds.ts';
import { requiredText, rowId } from '#shared/values.ts';
import { nothing, reads } from './command.ts';

export const CAMPAIGN_EXTENSION = '.arbiter';

export const path = requiredText('A path', 4096);

export const colourScheme = z.enum(['light', 'dark', 'auto']);

export const paperSize = z.enum(['A4', 'Letter']);
export type PaperSize = z.infer<typeof paperSize>;

const openLines = z.array(rowId).max(250_000);

const tab = z.object({
  id: rowId,
  visits: z.array(z.string().startsWith('/')).max(MAX_VISITS),
  at: z.int().min(0),
});

const tabs = z
  .object({
    open: z.array(tab).max(MAX_TABS),
    shown: z.array(rowId).max(2),
    active: rowId,
    closed: z.array(z.object({ tab, index: z.int().min(0) })).max(MAX_CLOSED),
  })
  .refine(areSound);

/** How the sidebar and the tabs were left in a campaign. `pane` is the title of the tree on show. */
export const arrangementSchema = z
  .object({
    pane: z.string().max(100).nullable(),
    openFolders: openLines,
    openPlaces: openLines,
    openKinds: openLines,
    folded: z.boolean(),
    // Damaged tabs must not cost the user their list of campaigns.
    tabs: tabs.optional().catch(undefined),
    /** The lists that show cards in place of rows. */
    cardLists: z.array(z.enum(LISTS)),
  })
  .partial();
export type Arrangement = z.infer<typeof arrangementSchema>;

export interface AppState {
  arrangement: Arrangement;
  /** Unset until the user chooses one. */
  paper?: PaperSize;
  colours: z.infer<typeof colourScheme>;
  /** The open campaign. */
  file: string | null;
  recent: { file: string; name: string; missing: boolean }[];
  /** Where new campaigns go unless the user says otherwise. */
  folder: string;
}

export interface FolderListing {
  folder: string;
  parent: string | null;
  items: { name: string; path: string; isFolder: boolean }[];
}

/** What a window can ask with or without a campaign. None of these is journalled. */
export const appCommands = {
  'app.state': reads<AppState>()(nothing),
  /** `systems` are the rule systems to have on. Left out, that is the standard one. A `starter` is added to them. */
  'app.new': reads<null>()(() =>
    z.strictObject({
      name: entryName,
      folder: path,
      systems: z.array(z.string()).optional(),
      starter: starterId.optional(),
    }),
  ),
  'app.sample': reads<null>()(nothing),
  'app.open': reads<null>()(() => z.strictObject({ file: path })),
  'app.close': reads<null>()(nothing),
  'app.forget': reads<null>()(() => z.strictObject({ file: path })),
  'app.prefer': reads<null>()(() =>
    z.strictObject({ colours: colourScheme, paper: paperSize }).partial(),
  ),
  'app.keepArrangement': reads<null>()(() => arrangementSchema),
  'app.browse': reads<FolderListing>()(() => z.strictObject({ folder: path })),
};
