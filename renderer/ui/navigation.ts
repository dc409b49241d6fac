import {
  type Icon,
  IconCalendarEvent,
  IconDice5,
  IconFlag,
  IconMap,
  IconMapPin,
  IconSchema,
  IconShape,
  IconTargetArrow,
  IconNotes,
  IconPaperclip,
  IconPaw,
  IconPlanet,
  IconSwords,
  IconShieldBolt,
  IconWand,
  IconUser,
  IconUserStar,
  IconUsers,
  IconUsersGroup,
} from '@tabler/icons-react';
import { navigate } from 'wouter/use-hash-location';
import type { EntryDraft } from '#shared/model/entry.ts';
import { type Kind, KINDS, type List } from '#shared/model/kinds.ts';
import { act } from '#renderer/core/writes.ts';
import type { Screen } from '#renderer/core/feature.ts';

export const KIND_ICONS: Record<Kind, Icon> = {
  realm: IconPlanet,
  place: IconMapPin,
  npc: IconUser,
  pc: IconUserStar,
  creature: IconPaw,
  item: IconSwords,
  spell: IconWand,
  encounter: IconShieldBolt,
  faction: IconFlag,
  group: IconUsersGroup,
  note: IconNotes,
  quest: IconTargetArrow,
  session: IconCalendarEvent,
  map: IconMap,
  board: IconSchema,
  table: IconDice5,
  file: IconPaperclip,
  custom: IconShape,
};

export const LIST_SCREENS: Record<
  List,
  Pick<Screen, 'title' | 'icon' | 'under' | 'about'> & { counted: [string, string]; first: string }
> = {
  realms: {
    title: 'Realms',
    under: 'world',
    icon: IconPlanet,
    counted: ['realm', 'realms'],
    first: 'A realm is a world or a land of your campaign. Places and people lie inside it.',
  },
  roster: {
    title: 'Roster',
    under: 'people',
    icon: IconUsers,
    counted: ['character', 'characters'],
    first:
      'Add the party and the people they meet, or import the roster that you keep in a spreadsheet.',
  },
  bestiary: {
    title: 'Bestiary',
    under: 'people',
    icon: IconPaw,
    counted: ['creature', 'creatures'],
    first:
      'Monsters and beasts, ready for a fight. Drop a file of monsters on the window to import them.',
  },
  items: {
    title: 'Items',
    under: 'things',
    icon: IconSwords,
    counted: ['item', 'items'],
    first: 'Weapons, treasures and tools. Each rule system adds its own workshop to an item.',
  },
  spells: {
    title: 'Spells',
    under: 'things',
    icon: IconWand,
    counted: ['spell', 'spells'],
    first: 'Keep each spell once, with what it does and what it costs.',
  },
  places: {
    title: 'Places',
    under: 'world',
    icon: IconMapPin,
    counted: ['place', 'places'],
    first:
      'Places lie inside realms and inside each other. People and things can stand in any of them.',
  },
  factions: {
    title: 'Factions & groups',
    under: 'people',
    icon: IconFlag,
    counted: ['faction or group', 'factions and groups'],
    first:
      'A faction is who people answer to. A group, such as the party, is who they travel with.',
  },
  notes: {
    title: 'Notes',
    under: 'story',
    icon: IconNotes,
    counted: ['note', 'notes'],
    first: 'Keep anything else here. Ctrl+K finds it by any word.',
  },
  quests: {
    title: 'Quests',
    under: 'story',
    icon: IconTargetArrow,
    counted: ['quest', 'quests'],
    first: 'A quest has a status, steps to tick off and clocks that fill as trouble grows.',
  },
  sessions: {
    title: 'Game sessions',
    under: 'story',
    icon: IconCalendarEvent,
    counted: ['game session', 'game sessions'],
    first:
      'Plan the scenes, cast and clues of your next game. What goes unused carries over to the one after.',
  },
  encounters: {
    title: 'Encounters',
    under: 'story',
    icon: IconShieldBolt,
    counted: ['encounter', 'encounters'],
    first: 'Line up both sides of a fight now, see how deadly it is, and run it on game night.',
  },
  maps: {
    title: 'Maps',
    under: 'world',
    icon: IconMap,
    counted: ['map', 'maps'],
    first: 'Any picture can be a map, with pins that lead to entries and to other maps.',
  },
  boards: {
    title: 'Boards',
    under: 'story',
    icon: IconSchema,
    counted: ['board', 'boards'],
    first: 'Lay out suspects, clues and notes as cards, and join them with arrows.',
  },
  tables: {
    title: 'Random tables',
    under: 'story',
    icon: IconDice5,
    counted: ['random table', 'random tables'],
    first: 'Paste a list and roll on it. Results can hold dice and call other tables.',
  },
  files: {
    title: 'Files',
    under: 'tools',
    about: 'PDFs, sounds and any other file that you keep with the campaign.',
    icon: IconPaperclip,
    counted: ['file', 'files'],
    first: 'Keep PDFs, sounds and any other file here, or drop one on the notes of an entry.',
  },
  custom: {
    title: 'Your kinds',
    under: 'world',
    icon: IconShape,
    counted: ['entry', 'entries'],
    first:
      'Define a kind of your own under Templates, such as Deity or Ship, with the fields that it needs.',
  },
};

export const entryPath = (id: number): string => `/entry/${id}`;
export const entryIdAt = (path: string): number | undefined =>
  Number(/^\/entry\/(\d{1,15})$/.exec(path)?.[1]) || undefined;
export const PLAYERS_PATH = '/players';
export const playerPath = (id: number): string => `${PLAYERS_PATH}/entry/${id}`;
export const listPath = (list: List): string => `/${list}`;

export const newName = (kind: Kind): string => `New ${KINDS[kind].noun}`;

/** Makes an entry and opens it, with its name ready to be typed over. */
export async function createAndOpen(kind: Kind, more: Partial<EntryDraft> = {}): Promise<void> {
  const [id] =
    (await act('entry.create', { entries: [{ kind, name: newName(kind), ...more }] })) ?? [];
  if (id) navigate(entryPath(id));
}
