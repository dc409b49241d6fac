import type { List } from '#shared/model/kinds.ts';
import type { SampleFiller } from './filler.ts';
import { PEOPLE } from './people.ts';

const BY_LIST: [path: string, ...lists: List[]][] = [
  ['World/Realms', 'realms'],
  ['World/Places', 'places'],
  ['World/Maps', 'maps'],
  ['World/Factions', 'factions'],
  ['World/Lore', 'notes', 'custom'],
  ['People/Others', 'roster'],
  ['World/Bestiary', 'bestiary'],
  ['Things/Items', 'items'],
  ['Things/Spells', 'spells'],
  ['Story/Quests', 'quests', 'boards'],
  ['Story/Game sessions', 'sessions'],
  ['Story/On the road', 'encounters', 'tables'],
];

const tagged = (tag: string): string[] =>
  PEOPLE.filter(({ tags }) => tags?.includes(tag)).map(({ name }) => name);

/** These are then taken out of the folder of their list. */
const BY_NAME: Record<string, string[]> = {
  'People/Player characters': PEOPLE.filter(({ player }) => player).map(({ name }) => name),
  'People/At court': tagged('court'),
  'People/At the inn': tagged('inn'),
  'People/Carters': tagged('road'),
  'People/Fenfolk': tagged('fen'),
  'People/Wardens': tagged('warden'),
  'People/Web-makers': tagged('web-maker'),
  'Story/Handouts': ['A bill of lading', 'Odile in her veil'],
};

export const addFolders: SampleFiller = ({ campaign, idOf }) => {
  for (const [path, ...lists] of BY_LIST) {
    const ids = lists.flatMap((list) => campaign.call('table.ids', { query: { list } }));
    campaign.call('folder.move', { ids, path });
  }
  for (const [path, names] of Object.entries(BY_NAME))
    campaign.call('folder.move', { ids: names.map(idOf), path });
  campaign.call('folder.move', { ids: [idOf('Start here')], to: null });
};
