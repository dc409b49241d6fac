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

export const KIND_ICONS: Record<Kind, Icon> = {
  realm: IconPlanet,
  place: IconMapPin,
  npc: IconUser,
  pc: IconUserStar,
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
  { title: string; icon: Icon; counted: [string, string]; first: string }
> = {
  realms: {
    title: 'Realms',
    icon: IconPlanet,
    counted: ['realm', 'realms'],
    first: 'A realm is a world or a land of your campaign. Places and people lie inside it.',
  },
  roster: {
    title: 'Roster',
    icon: IconUsers,
    counted: ['character', 'characters'],
    first: 'Add an NPC, generate a crowd, or import the roster that you keep in a spreadsheet.',
  },
  items: {
    title: 'Items',
    icon: IconSwords,
    counted: ['item', 'items'],
    first: 'Weapons, treasures and tools. Each rule system adds its own workshop to an item.',
  },
  spells: {
    title: 'Spells',
    icon: IconWand,
    counted: ['spell', 'spells'],
    first: 'Keep each spell once, with what it does and what it costs.',
  },
  places: {
    title: 'Places',
    icon: IconMapPin,
    counted: ['place', 'places'],
    first:
      'Places lie inside realms and inside each other. People and things can stand in any of them.',
  },
  factions: {
    title: 'Factions & groups',
    icon: IconFlag,
    counted: ['faction or group', 'factions and groups'],
    first:
      'A faction is who people answer to. A group, such as the party, is who they travel with.',
  },
  notes: {
    title: 'Notes',
    icon: IconNotes,
    counted: ['note', 'notes'],
    first: 'Keep anything else here. Ctrl+K finds it by any word.',
  },
  quests: {
    title: 'Quests',
    icon: IconTargetArrow,
    counted: ['quest', 'quests'],
    first: 'A quest has a status, steps to tick off and clocks that fill as trouble grows.',
  },
  sessions: {
    title: 'Game sessions',
    icon: IconCalendarEvent,
    counted: ['game session', 'game sessions'],
    first:
      'Plan the scenes, cast and clues of your next game. What goes unused carries over to the one after.',
  },
  encounters: {
    title: 'Encounters',
    icon: IconShieldBolt,
    counted: ['encounter', 'encounters'],
    first: 'Line up both sides of a fight now, see how deadly it is, and run it on game night.',
  },
  maps: {
    title: 'Maps',
    icon: IconMap,
    counted: ['map', 'maps'],
    first: 'Any picture can be a map, with pins that lead to entries and to other maps.',
  },
  boards: {
    title: 'Boards',
    icon: IconSchema,
    counted: ['board', 'boards'],
    first: 'Lay out suspects, clues and notes as cards, and join them with arrows.',
  },
  tables: {
    title: 'Random tables',
    icon: IconDice5,
    counted: ['random table', 'random tables'],
    first: 'Paste a list and roll on it. Results can hold dice and call other tables.',
  },
  files: {
    title: 'Files',
    icon: IconPaperclip,
    counted: ['file', 'files'],
    first: 'Keep PDFs, sounds and any other file here, or drop one on the notes of an entry.',
  },
  custom: {
    title: 'Your kinds',
    icon: IconShape,
    counted: ['entry', 'entries'],
    first:
      'Define a kind of your own under Templates, such as Deity or Ship, with the fields that it needs.',
  },
};

export const entryPath = (id: number): string => `/entry/${id}`;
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
