import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import type { AnyRead } from './reads.ts';

interface OfSystem {
  /** The id of a rule system: while that is off, this is out of sight. */
  system?: string;
}

export interface Screen extends OfSystem {
  /** Starts with a slash. The screen also gets every path under it. */
  path: string;
  title: string;
  icon: Icon;
  /** Needed only now and then, so the sidebar shows just its icon, at the foot. */
  minor?: boolean;
  /** A heavy one is wrapped in `onDemand`. */
  Screen: ComponentType;
}

export interface Section<Props> extends OfSystem {
  /** Left out, every kind gets it. */
  kinds?: Kind[];
  /** A heavy one is wrapped in `onDemand`. */
  Section: ComponentType<Props>;
}

/** What a feature adds to the app. Each screen gets a route, a link and a palette action. */
export interface Feature extends OfSystem {
  screens?: Screen[];
  /** On an entry's page: over its notes, under them, or in the side column. */
  sections?: (Section<{ entry: Entry }> & { slot: 'top' | 'main' | 'side' })[];
  /** Mounted on every screen of the game master: trays, dialogs, keyboard shortcuts. */
  overlays?: ComponentType[];
  topBar?: ComponentType[];
  /** For the palette. */
  actions?: { label: string; icon?: Icon; run(): unknown }[];
  homeCards?: ComponentType[];
  /** What its top bar items and home cards will read. */
  firstReads?: AnyRead[];
  /** "View as players". These may call only `players.` commands. */
  playerScreens?: Screen[];
  playerSections?: Section<{ id: number; kind: Kind }>[];
}
