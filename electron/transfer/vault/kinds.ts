import { BUILT_IN_KINDS, type Kind, KINDS } from '#shared/model/kinds.ts';
import { queryWords } from '#shared/text/fold.ts';

const OTHER_WORDS: Partial<Record<Kind, string>> = {
  realm: 'plane',
  place: 'location poi region settlement city cities town village dungeon',
  npc: 'character person people roster nonplayercharacter villain',
  pc: 'player party',
  creature:
    'bestiary bestiaries fantasybestiary monster statblock monsterstatblock adversary adversaries',
  item: 'artifact artefact magicitem loot equipment',
  faction: 'affiliation organisation organization guild',
  quest: 'plothook hook plot adventure',
  session: 'sessionnote sessionlog recap',
};

const BY_WORD = new Map(
  BUILT_IN_KINDS.flatMap((kind) =>
    [kind, queryWords(KINDS[kind].name).join(''), ...(OTHER_WORDS[kind]?.split(' ') ?? [])].map(
      (word) => [word, kind] as const,
    ),
  ),
);

/** The kind that a folder or a type stands for: "NPCs", "03 - Locations", "Plot hooks". */
export function kindNamed(name: string): Kind | undefined {
  const word = queryWords(name).join('').replace(/^\d+/, '');
  return BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, ''));
}

/** As in "Campaign notes" and "Handouts for players". */
const VAGUE = /^(?:notes|files|players)$/i;

/** The kind of "Harbour NPCs" or "Towns of the North". A singular would take "Creating a character" too. */
function kindAmong(name: string): Kind | undefined {
  const noun = /(\p{L}+s)$/iu.exec(name.split(/ (?:of|in) /i)[0] ?? '')?.[1];
  return noun === undefined || VAGUE.test(noun) ? undefined : kindNamed(noun);
}

/** A folder of that name holds notes about maps or tables, which have no picture or rows to show. */
const ONLY_BY_TYPE: (Kind | undefined)[] = ['map', 'board', 'table', 'encounter'];

/** A rulebook files these under "Character", and none of them is a person. */
const CHARACTER_OPTIONS =
  /^(?:backgrounds?|archetypes?|ancestry|ancestries|heritages?|class|classes|feats?|races?|species)$/i;

/** What lies there is a form to be filled in, whatever it says that it is. */
export const templateFolder = (folder: string): string | undefined =>
  /^.*?templates?(?=\/|$)/i.exec(folder)?.[0];

/** The nearest folder that names a kind decides it. */
export function kindOfFolder(folder: string): { kind: Kind; group: string } {
  const names = folder.split('/');
  for (let depth = names.length; depth > 0; depth--) {
    const name = names[depth - 1] ?? '';
    const kind = kindNamed(name) ?? kindAmong(name);
    if (CHARACTER_OPTIONS.test(name))
      return { kind: 'note', group: names.slice(0, depth).join('/') };
    if (kind && !ONLY_BY_TYPE.includes(kind))
      return { kind, group: names.slice(0, depth).join('/') };
  }
  return { kind: 'note', group: names.slice(0, 2).join('/') || 'The top folder' };
}
