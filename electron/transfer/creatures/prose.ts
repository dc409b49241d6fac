// Finds the numbers of a fight in the set phrases of a stat block. The text itself is always kept.
import { upperFirst, without } from 'es-toolkit';
import { matchKey, queryWords } from '#shared/text/fold.ts';
import { typedNumber } from './numbers.ts';
import { ABILITIES, SAVES } from './creature.ts';

const DICE = String.raw`\b\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,4}(?![\dd]))*`;
/** "7 (2d4 + 2) fire", "2d4+2 fire" or "1 fire damage". */
const DAMAGE = String.raw`(?:(?:\d+ ?)?\( ?(${DICE})(?: ?\))?|(${DICE})|(\d+)(?= (?:\w+ )?damage| (?:bludgeoning|piercing|slashing)))(?: (?!damage|plus|and)([a-z]+))?`;
const HIT = new RegExp(
  String.raw`(?:\bHit(?::|(?= \d+ ?\())|[;)\d] Damage)[^.\d]{0,30}${DAMAGE}`,
  'i',
);
const EXTRA = new RegExp(String.raw`^[^.]*?\bplus ${DAMAGE}( damage,? if\b)?`, 'i');
const ROLLED = new RegExp(
  String.raw`(?:\b(?:Tak|Deal)\w*|\bFailure:)[^.\d]{0,30}(?=(?:\d+ ?\( ?)?\d*d\d)${DAMAGE}(?= damage)`,
  'i',
);
const TO_HIT =
  /(?:Attack(?: Roll)?:|^(?:Melee|Ranged)[◆ ]*) ?([+-] ?\d+)|^[^.]{0,40}?([+-]\d+)(?: to hit|(?: \([^()]*\))?, (?:reach|range) )/i;
const ABILITY = [...Object.values(ABILITIES), 'Fortitude', 'Reflex', 'Will'].join('|');
const SAVE = new RegExp(
  String.raw`DC (\d+) (?:basic )?(${ABILITY})(?: sav|\b)(?! ?\(| check)|(${ABILITY}) Saving Throw: ?DC (\d+)`,
  'i',
);
const AREA =
  /(\d+)[- ](?:foot|feet|ft\.?)[^.]{0,30}?\b(cone|cube|cylinder|emanation|line|sphere)\b/i;
const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** Text that was pasted from the web is full of spaces that do not break. */
const withPlainSpaces = (text: string): string => text.replace(/\p{Zs}+/gu, ' ');
const withPlainSigns = (text: string): string => withPlainSpaces(text).replace(/[−–]/g, '-');
const numberIn = (pattern: RegExp, text: string): number | undefined =>
  typedNumber(pattern.exec(text)?.[1]);

function damageOf([, bracketed, bare, flat, type = '']: RegExpExecArray): {
  formula: string;
  type: string;
} {
  return {
    formula: (bracketed ?? bare ?? flat ?? '').replaceAll(' ', '').replace(/^d/i, '1d'),
    type: type.toLowerCase(),
  };
}

export interface Attack {
  toHit: number;
  damageBonus: number;
  /** By the ids of the columns of an attack. */
  cells: Record<string, string | number | undefined>;
}

export function attackIn(typed: string): Attack | undefined {
  const text = withPlainSigns(typed);
  const [, labelled, bare] = TO_HIT.exec(text) ?? [];
  const toHit = typedNumber((labelled ?? bare)?.replace(' ', ''));
  if (toHit === undefined) return undefined;
  const hit = HIT.exec(text);
  const damage = hit ? damageOf(hit) : undefined;
  const [, dice = '', bonuses = ''] = /^(\d+d\d+)?(.*)/i.exec(damage?.formula ?? '') ?? [];
  const more = hit && EXTRA.exec(text.slice(hit.index + hit[0].length));
  // Damage that comes only sometimes, or later, is left to the game master.
  const extra = more && !more[5] && more[4] !== 'persistent' ? damageOf(more) : undefined;
  return {
    toHit,
    damageBonus: (bonuses.match(/[+-]?\d+/g) ?? []).reduce((sum, part) => sum + Number(part), 0),
    cells: {
      damage: dice,
      damageType: damage?.type,
      extraDamage: extra?.formula,
      extraType: extra?.type,
      reach: numberIn(/\breach (\d+)/i, text),
      range: numberIn(/\branged? (?:increment )?(\d+)/i, text),
      longRange: numberIn(/\branged? \d+(?: ft\.)?\/(\d+)/i, text),
    },
  };
}

/** The first save that an action calls for, by the ids of its columns. */
export function saveIn(typed: string): Record<string, string | number | boolean | undefined> {
  const text = withPlainSigns(typed);
  const save = SAVE.exec(text);
  if (!save) return {};
  // Pathfinder's basic save halves the damage, which is mostly named before it.
  const isBasic = /basic/i.test(save[0]);
  const after = text.slice(isBasic ? 0 : save.index);
  const short = (save[2] ?? save[3] ?? '').slice(0, 3).toLowerCase();
  const [rolled, area] = [ROLLED.exec(after), AREA.exec(text)];
  const damage = rolled ? damageOf(rolled) : undefined;
  return {
    save: SAVES[short] ?? short,
    difficulty: Number(save[1] ?? save[4]),
    damage: damage?.formula,
    damageType: damage?.type,
    half: damage && (isBasic || /\bhalf (?:as much|the \w* ?damage|damage)/i.test(after)),
    area: area?.[2] && upperFirst(area[2].toLowerCase()),
    areaSize: typedNumber(area?.[1]),
    range: numberIn(/\bwithin (\d+) f/i, text),
  };
}

const LIMITS: [RegExp, (count: number) => { uses: number; recharge: string }][] = [
  [
    /^Recharge (\d)(?: ?[-–—] ?6)?$/i,
    (least) => ({ uses: 1, recharge: least < 6 ? `${least}-6` : '6' }),
  ],
  [
    /^Recharges? (?:after|on) a Short (?:or Long )?Rest$/i,
    () => ({ uses: 1, recharge: 'Short rest' }),
  ],
  [/^Recharges? (?:after|on) a Long Rest$/i, () => ({ uses: 1, recharge: 'Long rest' })],
  [/^(\d+)\/Day$/i, (uses) => ({ uses, recharge: 'Day' })],
];

/** "Fire Breath (Recharge 5–6)" is a name and its limit. Other remarks in the brackets stay. */
export function limitIn(typed: string): { name: string; uses?: number; recharge?: string } {
  const name = withPlainSpaces(typed);
  for (const [brackets, within = ''] of name.matchAll(/ ?\(([^()]*)\)/g)) {
    const remarks = within.split(/[,;] ?/);
    for (const [pattern, limit] of LIMITS) {
      const [found, count] = remarks.map((remark) => pattern.exec(remark)).find(Boolean) ?? [];
      if (!found) continue;
      const others = without(remarks, found).join('; ');
      return {
        name: name.replace(brackets, () => others && ` (${others})`),
        ...limit(Number(count)),
      };
    }
  }
  return { name };
}

/** How often a multiattack uses each attack, by its name. Of several routines, the first counts. */
export function timesIn(multiattack: string, attacks: string[]): Map<string, number> {
  const text = withPlainSigns(multiattack).replace(/\battacks twice\b/gi, 'two');
  const [routine = ''] = /\bmakes? [^.]*/i.exec(text) ?? /^[^.]*/.exec(text) ?? [];
  const stem = (name: string): string =>
    matchKey(name.replace(/\(.*/, '')).replace(/s$/, '').replace(/ve$/, 'f');
  const times = new Map<string, number>();
  const words = queryWords(routine.replace(/^[^:]*:/, ''));
  let count = 0;
  for (const [index, word] of words.entries()) {
    if (word === 'or' && times.size > 0) break;
    if (COUNTS.includes(word)) count = COUNTS.indexOf(word) + 1;
    const phrases = [4, 3, 2, 1].map((length) => stem(words.slice(index, index + length).join('')));
    const named =
      attacks.find((name) => phrases.includes(stem(name))) ??
      attacks.find(
        (name) =>
          stem(
            name
              .replace(/ ?\(.*/, '')
              .split(' ')
              .at(-1) ?? '',
          ) === stem(word),
      );
    if (!named || count === 0) continue;
    times.set(named, count);
    count = 0;
  }
  const [first] = attacks;
  // "Two melee attacks" names none.
  const any =
    COUNTS.indexOf(
      /\b(\w+) (?:melee |weapon |ranged )*attacks/i.exec(routine)?.[1]?.toLowerCase() ?? '',
    ) + 1;
  if (times.size === 0 && first && any > 0) times.set(first, any);
  return times;
}
