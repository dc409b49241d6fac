// Writes a stat block as Markdown, which every screen, page and export can already draw.
import { difference, intersection, partition, startCase, upperFirst } from 'es-toolkit';
import { asCallout } from './callout.ts';
import { type Layout, layoutOf } from './layouts.ts';
import { d20, withRolls } from './rolls.ts';
import { isKeys, type Keys, listOf, textOf, type Yaml } from './yaml.ts';

/** These tell the plugin how to draw, and say nothing of the creature. */
const SETTINGS =
  /^(?:name|layout|columns|forcecolumns|columnwidth|columnheight|dice|render|export|bestiary|statblock|creature|monster|extends|note|cssclass(?:es)?|obsidianUIMode)$/i;
const SECRET_KEY =
  /^(?:gm|dm|(?:game|dungeon) ?master|keeper|referee|secret|spoiler|hidden|private|confidential)(?:only|note|info|secret)?s?(?![a-z])/i;
const SOURCES = ['source', 'sourcebook'];
const ABILITIES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];

export const isSecret = (key: string): boolean => SECRET_KEY.test(startCase(key));
const signed = (number: number): string => (number < 0 ? String(number) : `+${number}`);
const isNumber = (value: Yaml): boolean => /^[+-]?\d+$/.test(textOf(value));
const isAbility = (value: Yaml): value is Keys =>
  isKeys(value) && ['desc', 'text', 'description'].some((key) => key in value);

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

/** Pathfinder's actions are typed as signs that only the plugin's own font draws. */
const ACTION_SIGNS: Record<string, string> = {
  '⬻': '◆',
  '⬺': '◆◆',
  '⬽': '◆◆◆',
  '⬲': '↺',
  '⭓': '◇',
};

export const tidied = (text: string): string =>
  text
    .trim()
    .replace(/;$/, '')
    .replace(/[⬻⬺⬽⬲⭓]/g, (sign) => ACTION_SIGNS[sign] ?? sign);

/** Any value on one line. With `signs`, a bare number is a bonus. */
function inline(value: Yaml, signs = false): string {
  if (Array.isArray(value))
    return value
      .map((item) => inline(item, signs))
      .filter(Boolean)
      .join(', ');
  if (!isKeys(value)) return signs && isNumber(value) ? signed(Number(value)) : tidied(value);
  return Object.entries(value)
    .map(([key, inner]) => {
      const label = key === 'name' ? '' : upperFirst(key.replaceAll('_', ' '));
      const text = `${label} ${inline(inner, signs)}`.trim();
      return isSecret(key) ? `%%${text.replaceAll('%%', '')}%%` : text;
    })
    .join(', ');
}

/** A value that starts a block of its own, such as a secret callout, needs the start of a line. */
const labelled = (label: string, text: string): string =>
  label ? `**${label}**${/^(?:>|```|~~~|- |\|)/.test(text) ? '\n' : ' '}${text}` : text;

function abilityTable(key: string, value: Yaml): string | undefined {
  const numbers = listOf(value);
  if (!/^(?:stats|abilityMods)$/.test(key) || numbers.length !== 6 || !numbers.every(isNumber))
    return undefined;
  const cells = numbers
    .map(Number)
    .map((number) =>
      key === 'stats' ? `${number} (${d20(signed(modifierOf(number)))})` : d20(signed(number)),
    );
  return [ABILITIES, ABILITIES.map(() => ':-:'), cells]
    .map((row) => `| ${row.map((cell) => cell.replace('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

/** The paragraphs that one key makes. */
function paragraphsOf(key: string, value: Yaml, layout: Layout): string[] {
  const isBonus = layout.bonuses?.test(key) ?? false;
  const rolled = (text: string): string => (layout.bonuses ? withRolls(text, isBonus) : text);
  const label = Object.hasOwn(layout.labels, key) ? layout.labels[key] : undefined;
  const title = label ?? (startCase(key) || key);
  const table = layout.bonuses && abilityTable(key, value);
  if (table) return [table];
  const items = listOf(value);
  if (key !== 'spells' && !items.some(isAbility))
    return [labelled(title, rolled(inline(value, isBonus)))];

  const abilities = items.map((item) => {
    if (!isKeys(item)) return rolled(inline(item));
    if (!isAbility(item))
      return Object.entries<Yaml>(item)
        .map(([lead, said]) => labelled(`${lead}:`, inline(said)))
        .join('\n');
    const { name = '', desc = '', text = '', description = '', ...rest } = item;
    // The plugin's editor saves this on every ability that makes no attack.
    if (rest.attack_bonus === '0') delete rest.attack_bonus;
    const more = inline(rest, isBonus).replace(/.+/s, '($&)');
    const prose = [desc, text, description, more].map((part) => inline(part, isBonus));
    const lead = inline(name).replace(/(?<=[\p{L}\d)])$/u, layout.headings ? '.' : '');
    const said = prose.filter(Boolean).join(' ');
    return labelled(lead, rolled(said.startsWith(`${lead} `) ? said.slice(lead.length + 1) : said));
  });
  return layout.headings && key !== 'traits' ? [`### ${title}`, ...abilities] : abilities;
}

/** Whether another key starts with the same number, as "18; Fort +8" does with an `ac` of 18. */
function isRepeated(key: string, keys: Keys, { repeatedIn = {} }: Layout): boolean {
  const first = /\d+/.exec(inline(keys[repeatedIn[key] ?? ''] ?? ''))?.[0];
  return first !== undefined && Number(first) === Number(keys[key]);
}

export const isBlank = (keys: Keys): boolean =>
  Object.keys(keys).every((key) => SETTINGS.test(key));

/** `picture` is Markdown, and stands under the name. */
export function statBlockMarkdown(keys: Keys, picture: string): string {
  const layout = layoutOf(keys);
  const valueOf = (key: string): Yaml => keys[key] ?? '';
  const shown = Object.keys(keys).filter(
    (key) => !SETTINGS.test(key) && inline(valueOf(key)) && !isRepeated(key, keys, layout),
  );
  const holdsAbilities = (key: string): boolean => listOf(valueOf(key)).some(isAbility);
  const [secrets, open] = partition(shown, isSecret);
  const [subtitle, rest] = partition(
    open,
    (key) => layout.subtitle.test(key) && !holdsAbilities(key),
  );
  const [lists, lines] = partition(
    difference(rest, [...layout.groups.flat(), ...SOURCES]),
    holdsAbilities,
  );
  const printed = (group: string[]): string =>
    group.flatMap((key) => paragraphsOf(key, valueOf(key), layout)).join('\n\n');

  const groups = [...layout.groups, lists, SOURCES].map((group) =>
    printed(group.flatMap((key) => (key === '*' ? lines : intersection([key], rest)))),
  );
  // A secret callout hides all that follows it in the block, so it comes last.
  if (secrets.length > 0) groups.push(asCallout('secret', '', printed(secrets)));
  const kinds = subtitle.map((key) =>
    isNumber(valueOf(key)) ? `${startCase(key)} ${inline(valueOf(key))}` : inline(valueOf(key)),
  );
  const body = [kinds.length > 0 && `*${kinds.join(' · ')}*`, ...groups]
    .filter(Boolean)
    .join('\n\n---\n\n')
    .replaceAll('\n---\n\n### ', '\n### ');
  return asCallout(
    'statblock',
    inline(valueOf('name')) || 'Stat block',
    picture ? `${picture}\n\n${body}` : body,
  );
}

/** The creatures that a block builds on, the last of which counts most. */
export const basesOf = (keys: Keys): string[] =>
  [keys.extends, keys.monster, keys.creature, keys.note]
    .flatMap(listOf)
    .map(textOf)
    .filter(Boolean);

/** A skill is written `Stealth: 4`, or as if it were a trait with the name Stealth and the text "+4". */
const asBonus = (item: Yaml): Yaml =>
  isKeys(item) && item.name && isNumber(item.desc ?? '')
    ? { [textOf(item.name)]: textOf(item.desc) }
    : item;

/** A block's own keys win. `actions+` adds to its base's list, and `actions-` takes from it by name. */
export function extended(base: Keys, own: Keys): Keys {
  const keys = new Map(Object.entries(base));
  const nameOf = (item: Yaml): string => inline(isKeys(item) ? (item.name ?? item) : item);
  for (const [written, given] of Object.entries(own)) {
    const [, key = written, sign] = /^(.+)([+-])$/.exec(written) ?? [];
    const value =
      /^(?:skill)?saves$/.test(key) && Array.isArray(given) ? given.map(asBonus) : given;
    const names = new Set(listOf(value).map(nameOf));
    const kept = listOf(keys.get(key)).filter((item) => !names.has(nameOf(item)));
    keys.set(key, sign ? kept.concat(sign === '+' ? value : []) : value);
  }
  return Object.fromEntries(keys);
}
