import type { z } from 'zod';
import type { Command } from '#shared/contract/command.ts';
import type { CampaignCommand } from '#shared/contract/index.ts';
import type { Values } from '#shared/model/list.ts';
import type { Loop } from './entries/loops.ts';
import type { Store } from './file/store.ts';
import type { Table } from './file/table.ts';
import type { FactRow } from './indexes/factRow.ts';
import type { AnyHandler, Context, HandlersOf } from './handler.ts';
import type { StoredEntry } from './indexes/storedEntry.ts';

/** Values of a feature that lists show, sort and filter by, beside an entry's own. */
export interface Facts {
  /** Called once for each refresh, so what it returns may remember things. */
  reader(store: Store): (row: FactRow) => Values | undefined;
  /** The entries whose values the present write has changed without touching any row of theirs. */
  dependents?(store: Store): number[];
}

/** Rows that a feature derives from the entries. The core keeps them up to date, after its own. */
interface FeatureIndex {
  /** What `campaign.check` calls it when it is stale. */
  name: string;
  /** Takes the entries whose text the present write has changed. */
  refresh(context: Context, withText: number[]): void;
  /** Takes those whose sheets it has changed. The core reads them anyway, and hands each to the function. */
  refreshSheets?(context: Context, ids: number[]): (entry: StoredEntry) => void;
  rebuild(context: Context, ids: number[]): void;
  isSound(context: Context, ids: number[]): boolean;
}

/** A record of the past that is kept outside the journal, and so outlives undo. */
interface FeatureHistory {
  /** Called at the end of each write. `continuesRun` is true in the middle of a run of typing. */
  record(store: Store, now: number, continuesRun: boolean): void;
  /** Called once a new campaign has been filled. */
  clear(store: Store): void;
}

/** A command that has been handled: its parsed input, its answer, and its label for Activity. */
export interface Write<Input = unknown, Value = unknown> {
  command: string;
  input: Input;
  value: Value;
  label: string;
}

export interface RevealedWords {
  words: string;
  linksTo: number[];
}

/** All that the core knows of a feature: its commands, and the slots that it fills. */
export interface Feature {
  commands?: Record<string, Command<z.ZodType, unknown, boolean>>;
  handlers?: Record<string, AnyHandler>;
  /** Its `tables.ts`, imported whole. */
  tables?: Record<string, Table>;
  facts?: Facts;
  index?: FeatureIndex;
  history?: FeatureHistory;
  /** What players may search in an entry that is revealed to them. One feature fills this. */
  revealedWords?(store: Store, id: number): RevealedWords;
  /** Called when a write other than undo or redo has changed something. What it adds is part of that step. */
  afterWrite?: (store: Store, write: Write) => void;
  /** Looks for a circle that the present write has made among the feature's rows. The write is then refused. */
  findLoop?(store: Store): Loop | undefined;
  /** Why an entry cannot become a kind of another list just now, if it cannot. */
  keepsKind?(store: Store, id: number): string | undefined;
  /** Wraps the changes that the core makes to an entry's texts unasked. One feature fills this. */
  aroundRewrite?(store: Store): (id: number, rewrite: () => boolean) => boolean;
}

type Slots = Omit<Feature, 'commands' | 'handlers'>;

/** It is a type error for a command to lack its handler, or to be missing from `CommandSets`. */
export function defineFeature<Commands>(
  feature: Slots &
    (
      | {
          commands: Commands & Record<Exclude<keyof Commands, CampaignCommand>, never>;
          handlers: NoInfer<HandlersOf<Commands>>;
        }
      | { commands?: never; handlers?: never }
    ),
): Feature {
  return feature as Feature;
}
