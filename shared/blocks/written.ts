// A fifth-edition stat block that is written out in Markdown, as a book prints it.
import { matchKey } from '#shared/text/fold.ts';
import type { Keys } from './yaml.ts';

const bySpelling = (keys: Record<string, string[]>): Map<string, string> =>
  new Map(
    Object.entries(keys).flatMap(([key, others]) =>
      [key, ...others].map((one) => [matchKey(one), key]),
    ),
  );

/** The keys that a label in bold can fill, each with its other spellings. */
const LABELS = bySpelling({
  ac: ['Armor Class', 'Armour Class'],
  hp: ['Hit Points'],
  speed: [],
  initiative: [],
  proficiency: ['Proficiency Bonus'],
  saves: ['Saving Throws'],
  skills: [],
  senses: [],
  languages: [],
  gear: [],
  cr: ['Challenge', 'Challenge Rating'],
  damage_vulnerabilities: ['Vulnerabilities'],
  damage_resistances: ['Resistances'],
  damage_immunities: ['Immunities'],
  condition_immunities: [],
});
const HEADINGS = bySpelling({
  traits: [],
  actions: [],
  bonus_actions: [],
  reactions: [],
  legendary_actions: [],
  lair_actions: [],
});

export const ARMOUR_CLASS = /^[> \t*-]{0,20}\*\*(?:Armou?r Class|AC):?\*\*/im;
const TITLE = /^(?:#{1,6} |title:|\[![^\]]*\][+-]?)(.*)/;
const NATURE = /^[*_](Tiny|Small|Medium|Large|Huge|Gargantuan) (.{1,100}?)(?:, ([^,)]*))?[*_]$/i;
const LABELLED = /\*\*([a-z ]{2,30}):?\*\*[: ]*((?:(?!\*\*).)*)/gi;
const NOTHING = /^(?:[-–—⏤]*|none) *$/i;
const ITEM = /^[-*] /;
const NAMED = /^(?:[*_]{3}([^*_]{1,100})[*_]{3}\.?|\*\*([^*]{1,100}\.)\*\*)(.*)/;
/** Of a fence, or of a block of the Homebrewery. */
const END = /^(?:```|~~~|\}\})/;

/** Each begins with its name in bold. A list belongs to the passage above it, unless it is a lair's. */
function passagesIn(lines: string[], title: string, isLair: boolean): Keys[] {
  const passages: { name: string; desc: string }[] = [];
  let beganAsItem = false;
  for (const whole of lines.filter((line) => /^(?!\|).*\p{L}/u.test(line))) {
    const [line, last] = [whole.replace(ITEM, ''), passages.at(-1)];
    const [, italic, name = italic, desc = line] = NAMED.exec(line) ?? [];
    const isItem = line !== whole;
    const begins = isItem ? isLair || (name && beganAsItem) : name;
    if (last && !begins) {
      last.desc += `\n\n${line}`;
      continue;
    }
    passages.push({ name: name ?? title, desc });
    beganAsItem = isItem;
  }
  return passages;
}

function readBlock(lines: string[]): Keys {
  const block: Keys = {};
  const sections = [{ title: 'Traits', lines: [] as string[] }];
  for (const [index, line] of lines.entries()) {
    const title = /^#{1,6} (.*)/.exec(line)?.[1];
    const labelled = [...line.replace(ITEM, '').matchAll(LABELLED)].flatMap(
      ({ 1: label = '', 2: value = '', index: at }) => {
        const key = LABELS.get(matchKey(label));
        return key ? { key, value, at } : [];
      },
    );
    if (title) sections.push({ title, lines: [] });
    else if (matchKey(line) === 'strdexconintwischa')
      block.stats = lines[index + 2]?.match(/(?<=^|\|) *\d+/g) ?? [];
    else if (labelled[0]?.at !== 0) sections.at(-1)?.lines.push(line);
    else for (const { key, value } of labelled) if (!NOTHING.test(value)) block[key] ??= value;
  }
  for (const { title, lines: own } of sections) {
    const key = HEADINGS.get(matchKey(title));
    if (key) block[key] = [block[key] ?? [], passagesIn(own, title, key === 'lair_actions')].flat();
  }
  return block;
}

/** With the keys of Fantasy Statblocks, and Markdown as their values. */
export function writtenBlocks(text: string): Keys[] {
  if (!ARMOUR_CLASS.test(text)) return [];
  const typed = text.split('\n');
  const lines = typed.map((line) => line.replace(/^[>\s]+/, '').trimEnd());
  const isQuoted = (index: number): boolean => !!typed[index]?.startsWith('>');
  const starts = typed.flatMap((line, index) => (ARMOUR_CLASS.test(line) ? index : []));
  return starts.flatMap((start, place) => {
    const [above, below] = [
      lines.slice(starts[place - 1], start),
      lines.slice(start, starts[place + 1]),
    ];
    const name = above.map((line) => TITLE.exec(line)?.[1]?.trim()).findLast(Boolean) ?? '';
    const [, size = '', type = '', alignment = ''] =
      above.map((line) => NATURE.exec(line)).findLast(Boolean) ?? [];
    const end = below.findIndex(
      (line, index) => END.test(line) || (isQuoted(start) && !isQuoted(start + index)),
    );
    const block = readBlock(end < 0 ? below : below.slice(0, end));
    // A wagon or a door has armour and hit points too.
    return block.hp && (block.stats ?? block.cr) ? { ...block, name, size, type, alignment } : [];
  });
}
