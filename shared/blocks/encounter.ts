// Reads the encounters of the Initiative Tracker plugin.
import { COMMA, isKeys, type Keys, listOf, readYaml, textOf, type Yaml } from './yaml.ts';

/** One line of an encounter. What it leaves out is empty. */
export interface CreatureLine {
  /** A number or dice. */
  count: string;
  /** A name or a link. */
  creature: string;
  /** What it is called in this fight. */
  name: string;
  hp: string;
  ac: string;
  modifier: string;
  xp: string;
  ally: boolean;
  hidden: boolean;
}

export interface WrittenEncounter {
  name: string;
  creatures: CreatureLine[];
  /** Characters or groups. Undefined stands for every player character. */
  party?: string[];
  rollsHitPoints: boolean;
}

const COUNT = /^(?:\d+|\d*d\d+)(?:[\s+*d-]*\d)*$/i;
const FLAG = /^(?:ally|friend(?:ly)?|hidden)$/i;

/** "Goblin, 7, 15, 2", or the same as a list whose first item may be a creature and its own name. */
function fromList(items: Yaml[]): Keys {
  const [first = '', ...rest] = items;
  const texts = rest.map(textOf);
  const values = texts.filter((text) => !FLAG.test(text));
  const [creature = '', own] = listOf(first);
  const name = own ?? (/^\p{L}(?!\d)/u.test(values[0] ?? '') ? values.shift() : '') ?? '';
  const [hp = '', ac = '', mod = '', xp = ''] = values;
  const flags = texts.filter((text) => FLAG.test(text)).map((flag) => [flag.toLowerCase(), 'true']);
  return { creature, name, hp, ac, mod, xp, ...Object.fromEntries(flags) };
}

function keysOf(value: Yaml): Keys {
  if (!isKeys(value)) return fromList(Array.isArray(value) ? value : value.split(COMMA));
  const [count, inner = ''] = Object.entries(value).find(([key]) => COUNT.test(key)) ?? [];
  return count ? { ...keysOf(inner), ...value, count } : value;
}

function lineOf(value: Yaml): CreatureLine {
  const keys = keysOf(value);
  const text = (...names: string[]): string =>
    names.map((name) => textOf(keys[name])).find(Boolean) ?? '';
  return {
    count: text('count') || '1',
    creature: text('creature', 'name'),
    name: text('creature') && text('name'),
    hp: text('hp'),
    ac: text('ac'),
    modifier: text('mod', 'modifier'),
    xp: text('xp'),
    ally: text('ally', 'friend', 'friendly') === 'true',
    hidden: text('hidden') === 'true',
  };
}

function partyOf({ players, party }: Keys): string[] | undefined {
  if (/^(?:false|none)$/i.test(textOf(players))) return [];
  const names = listOf(players === 'true' || !players ? party : players)
    .flatMap((item) => textOf(item).split(COMMA))
    .map((name) => name.trim());
  return names.length > 0 ? names : undefined;
}

export const readEncounters = (source: string): WrittenEncounter[] =>
  readYaml(source).map((keys) => ({
    name: textOf(keys.name),
    creatures: listOf(keys.creatures).filter(Boolean).map(lineOf),
    party: partyOf(keys),
    rollsHitPoints: keys.rollHP === 'true',
  }));
