import { countOf } from '#shared/text/numbers.ts';

export const KIND_IDS = [
  'realm',
  'place',
  'npc',
  'pc',
  'creature',
  'item',
  'spell',
  'faction',
  'group',
  'note',
  'quest',
  'session',
  'encounter',
  'map',
  'board',
  'table',
  'file',
  'custom',
] as const;
export type Kind = (typeof KIND_IDS)[number];

/** Kinds that share a list are sorted together, and have the same sheets. */
export const LISTS = [
  'realms',
  'places',
  'roster',
  'bestiary',
  'items',
  'spells',
  'factions',
  'notes',
  'quests',
  'sessions',
  'encounters',
  'maps',
  'boards',
  'tables',
  'files',
  'custom',
] as const;
export type List = (typeof LISTS)[number];

/** Which entries a sheet belongs on. NPCs, player characters and creatures share the character sheet. */
export const SUBJECTS = [
  'character',
  'item',
  'realm',
  'place',
  'faction',
  'spell',
  'note',
  'quest',
  'session',
  'custom',
] as const;
export type Subject = (typeof SUBJECTS)[number];

interface KindInfo {
  name: string;
  /** As it stands inside a sentence. */
  noun: string;
  list: List;
  subject?: Subject;
  /** The kinds that can hold it. */
  within: Kind[];
}

const PLACES: Kind[] = ['realm', 'place'];
export const CHARACTERS: Kind[] = ['npc', 'pc', 'creature'];

export const KINDS: Record<Kind, KindInfo> = {
  realm: { name: 'Realm', noun: 'realm', list: 'realms', subject: 'realm', within: [] },
  place: { name: 'Place', noun: 'place', list: 'places', subject: 'place', within: PLACES },
  npc: { name: 'NPC', noun: 'NPC', list: 'roster', subject: 'character', within: PLACES },
  pc: {
    name: 'Player character',
    noun: 'player character',
    list: 'roster',
    subject: 'character',
    within: PLACES,
  },
  creature: {
    name: 'Creature',
    noun: 'creature',
    list: 'bestiary',
    subject: 'character',
    within: PLACES,
  },
  item: {
    name: 'Item',
    noun: 'item',
    list: 'items',
    subject: 'item',
    within: [...PLACES, ...CHARACTERS, 'item'],
  },
  spell: { name: 'Spell', noun: 'spell', list: 'spells', subject: 'spell', within: [] },
  faction: {
    name: 'Faction',
    noun: 'faction',
    list: 'factions',
    subject: 'faction',
    within: PLACES,
  },
  group: { name: 'Group', noun: 'group', list: 'factions', subject: 'faction', within: PLACES },
  note: { name: 'Note', noun: 'note', list: 'notes', subject: 'note', within: PLACES },
  quest: { name: 'Quest', noun: 'quest', list: 'quests', subject: 'quest', within: PLACES },
  session: {
    name: 'Game session',
    noun: 'game session',
    list: 'sessions',
    subject: 'session',
    within: PLACES,
  },
  encounter: { name: 'Encounter', noun: 'encounter', list: 'encounters', within: PLACES },
  map: { name: 'Map', noun: 'map', list: 'maps', within: PLACES },
  board: { name: 'Board', noun: 'board', list: 'boards', within: PLACES },
  table: { name: 'Random table', noun: 'random table', list: 'tables', within: PLACES },
  file: { name: 'File', noun: 'file', list: 'files', within: PLACES },
  // Of a kind that the user has defined, which its `details.kindId` names.
  custom: { name: 'Other entry', noun: 'entry', list: 'custom', subject: 'custom', within: PLACES },
};

/** Those that can start empty. A file is made by attaching it. */
export const BUILT_IN_KINDS = KIND_IDS.filter((kind) => kind !== 'custom' && kind !== 'file');

export function kindsIn(list: List): Kind[] {
  return KIND_IDS.filter((kind) => KINDS[kind].list === list);
}

export function subjectOf(list: List): Subject | undefined {
  return Object.values(KINDS).find((kind) => kind.list === list)?.subject;
}

/** "8 NPCs, 4 realms", or "nothing". */
export function describeCounts(counts: Partial<Record<Kind, number>>): string {
  const parts = KIND_IDS.flatMap((kind) =>
    counts[kind] ? countOf(counts[kind], KINDS[kind].noun) : [],
  );
  return parts.join(', ') || 'nothing';
}
