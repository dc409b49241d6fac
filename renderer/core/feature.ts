import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Entry, EntryHead } from '#shared/model/entry.ts';
import type { Kind, Subject } from '#shared/model/kinds.ts';
import type { ListQuery } from '#shared/model/list.ts';
import type { AnyRead } from './reads.ts';

/** A link of the sidebar. Its screens stand as tabs over each other, or as cards under Tools and Settings. */
export type Destination =
  | 'home'
  | 'world'
  | 'people'
  | 'things'
  | 'story'
  | 'time'
  | 'table'
  | 'tools'
  | 'settings';

export interface Screen {
  /** Starts with a slash. The screen also gets every path under it. */
  path: string;
  title: string;
  icon: Icon;
  under: Destination;
  /** What it is for, on its card under Tools or Settings. */
  about?: string;
  /** Its destination has no link to it. */
  unlisted?: boolean;
  /** It is offered only while some rule system is on. A user's own has no calculators. */
  needsRules?: 'any' | 'builtIn';
  Screen: ComponentType;
}

/** A card under Tools or Settings that opens no screen of its own. */
interface Tool extends Required<Pick<Screen, 'title' | 'icon' | 'under' | 'about'>> {
  run(): unknown;
}

export interface Section<Props> {
  /** Left out, every kind gets it. */
  kinds?: Kind[];
  Section: ComponentType<Props>;
}

/** A line of the palette. */
export interface Action {
  label: string;
  detail?: string;
  /** A sentence under the label. */
  about?: string;
  icon?: Icon;
  run(): unknown;
}

/** What a click does on a button that a fence or code span drew with `pen.button`. */
export interface TextAction {
  name: string;
  /** `button` tells where it stands: inside `[data-secret]`, it is hidden from players. */
  run(value: string, button: HTMLElement): Promise<unknown>;
}

export interface RosterToolProps {
  /** What the roster shows now. */
  query: ListQuery;
  onClose(): void;
}

/** A button over the roster, and the dialog that it opens. */
export interface RosterTool {
  label: string;
  /** It brings people in, so it is offered in an empty campaign. */
  adds?: boolean;
  Dialog: ComponentType<RosterToolProps>;
}

/**
 * What a feature adds to the app. Every declaration is part of the start, so wrap
 * in `onDemand` each component that the first screen does not draw.
 */
export interface Feature {
  /** Each gets a route, a link under its destination and a palette action. */
  screens?: Screen[];
  /** Screens without a link, each at a pattern such as `/entry/:id`. */
  routes?: Pick<Screen, 'path' | 'Screen'>[];
  tools?: Tool[];
  /** More links after the lists of the World destination. */
  worldLinks?: ComponentType[];
  /** The trees under the sidebar's links, of which one shows. `entryId` is the entry on screen, if any. */
  sidebarPanes?: { title: string; Pane: ComponentType<{ entryId?: number }> }[];
  /** `Menu.Item`s in the right-click menu of any link to an entry. */
  entryMenuItems?: ComponentType<{ entry: EntryHead }>[];
  /** On an entry's page: across its whole width, over its notes, under them, in the side column, or among its details. */
  sections?: (Section<{ entry: EntryHead }> & {
    slot: 'wide' | 'top' | 'main' | 'side' | 'details';
  })[];
  /** In the dialog that edits an event. */
  eventParts?: ComponentType<{ eventId: number }>[];
  /** Under what a realm's level changes on another day. */
  realmDayParts?: ComponentType<{ id: number }>[];
  rosterTools?: RosterTool[];
  /** Only in the game master's texts. */
  textActions?: TextAction[];
  /** Mounted on every screen of the game master: trays, dialogs, keyboard shortcuts. */
  overlays?: ComponentType[];
  /** Always mounted, even when no campaign is open or players are looking. */
  windowOverlays?: ComponentType[];
  topBar?: ComponentType[];
  /** At the end of the top bar, beside Undo. */
  topBarEnd?: ComponentType[];
  actions?: Action[];
  /** Actions that depend on the campaign or on what is on screen. */
  useActions?(): Action[];
  /** What the palette finds for a text, besides entries and actions. */
  useSearch?(text: string): Action[];
  /** A card with nothing to show draws nothing. */
  homeCards?: ComponentType[];
  /** Ways to fill a new campaign. The one that is chosen runs once the campaign is open. */
  campaignSources?: Action[];
  /** What its parts of the first screen will read. */
  firstReads?: AnyRead[];
  /** What an entry's page waits for. It is asked for as soon as a start or a press leads there. */
  entryReads?: ((id: number) => AnyRead)[];
  /** Fills the window for "View as players". It and the next two may call only `players.` commands. */
  playerShells?: ComponentType[];
  playerScreens?: Omit<Screen, 'under'>[];
  playerSections?: Section<{ id: number; kind: Kind }>[];
}

/**
 * What a rule system adds while it is on. It joins after the start, so it cannot bring hooks, whose
 * number must not change, nor what is read at the start.
 */
export interface SystemView extends Omit<
  Feature,
  'useActions' | 'useSearch' | 'firstReads' | 'entryReads' | 'windowOverlays'
> {
  system: string;
  /** Its sheet for each subject that it has rules for. */
  sheets?: Partial<Record<Subject, ComponentType<{ entry: Entry; system: string }>>>;
}
