// What `@name` stands for in a text. Foundry works most of these out on loading, so no file holds them.
import { lowerCase, sumBy } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import { constant, simplify } from '../formulas.ts';

/** What a text belongs to. An activity is one use of a dnd5e item, such as its attack. */
export interface Scope {
  actor?: unknown;
  item?: unknown;
  activity?: unknown;
}

const REFERENCE = /@([a-z][\w.-]*\w|[a-z])/gi;
/** A formula may name a value that is a formula, even itself. */
const MAX_DEPTH = 3;
const MAX_LENGTH = 500;

export function textAt(owner: unknown, path: string): string {
  const value: unknown = get(owner, path);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export const numberAt = (owner: unknown, path: string): number => Number(textAt(owner, path)) || 0;

export const listAt = (owner: unknown, path: string): unknown[] =>
  [get(owner, path) ?? []].flatMap((value: unknown) =>
    typeof value === 'object' ? Object.values(value ?? {}) : value,
  );

export const isSet = (owner: unknown, path: string): boolean => get(owner, path) === true;

export const activitiesOf = (item: unknown): unknown[] =>
  listAt(item, 'system.activities').sort((a, b) => numberAt(a, 'sort') - numberAt(b, 'sort'));

export const classesOf = (actor: unknown): unknown[] =>
  listAt(actor, 'items').filter((item) => textAt(item, 'type') === 'class');

export const levelOf = (actor: unknown): number =>
  sumBy(classesOf(actor), (one) => numberAt(one, 'system.levels'));

function proficiency(actor: unknown): number {
  const rank = Math.max(1, numberAt(actor, 'system.details.cr'), levelOf(actor));
  return Math.floor((rank + 7) / 4);
}

function modifier(actor: unknown, ability: string): number {
  const score = textAt(actor, `system.abilities.${ability}.value`) || 10;
  return Math.floor((Number(score) - 10) / 2);
}

const spellAbility = (actor: unknown): string => textAt(actor, 'system.attributes.spellcasting');

const dcOf = (actor: unknown, ability: string): number =>
  8 + proficiency(actor) + modifier(actor, ability);

export const isRanged = ({ item, activity }: Scope): boolean =>
  /^ranged$|R$/.test(textAt(activity, 'attack.type.value') || textAt(item, 'system.type.value'));

function ownModifier(scope: Scope): number {
  const { actor, item, activity } = scope;
  const chosen = textAt(activity, 'attack.ability');
  if (chosen && chosen !== 'spellcasting') return modifier(actor, chosen);
  if (
    chosen ||
    textAt(item, 'type') === 'spell' ||
    textAt(activity, 'attack.type.classification') === 'spell'
  )
    return modifier(actor, textAt(item, 'system.ability') || spellAbility(actor));
  const [strength, dexterity] = [modifier(actor, 'str'), modifier(actor, 'dex')];
  if (listAt(item, 'system.properties').includes('fin')) return Math.max(strength, dexterity);
  return isRanged(scope) ? dexterity : strength;
}

function skill(actor: unknown, key: string): number {
  const training = numberAt(actor, `system.skills.${key}.value`);
  return (
    modifier(actor, textAt(actor, `system.skills.${key}.ability`)) +
    Math.floor(training * proficiency(actor))
  );
}

const withIdentifier = (actor: unknown, key: string): unknown =>
  listAt(actor, 'items').find(
    (item) => textAt(item, 'type').endsWith('class') && textAt(item, 'system.identifier') === key,
  );

/** A class's value at the actor's level, such as the dice of Sneak Attack. */
function scaleValue(actor: unknown, classKey: string, key: string): string {
  const owner = withIdentifier(actor, classKey);
  const scale = listAt(owner, 'system.advancement').find(
    (one) =>
      lowerCase(textAt(one, 'configuration.identifier') || textAt(one, 'title')) === lowerCase(key),
  );
  const reached = numberAt(owner, 'system.levels') || levelOf(actor);
  for (let level = Math.min(reached, 20); level > 0; level--) {
    const step = (part: string): string => textAt(scale, `configuration.scale.${level}.${part}`);
    if (step('faces')) return `${step('number')}d${step('faces')}`;
    if (step('value')) return step('value');
  }
  return '';
}

type Rule = [RegExp, (scope: Scope, ...keys: string[]) => string | number];

const OF_ACTOR: Rule[] = [
  [/^(?:attributes\.)?prof$/, ({ actor }) => proficiency(actor)],
  [/^mod$/, ownModifier],
  [/^abilities\.(\w+)\.mod$/, ({ actor }, key) => modifier(actor, key)],
  [/^abilities\.(\w+)\.dc$/, ({ actor }, key) => dcOf(actor, key)],
  [/^attributes\.spell\.?dc$/, ({ actor }) => dcOf(actor, spellAbility(actor))],
  [/^attributes\.spell\.?mod$/, ({ actor }) => modifier(actor, spellAbility(actor))],
  [/^attributes\.spell\.attack$/, ({ actor }) => dcOf(actor, spellAbility(actor)) - 8],
  [/^skills\.(\w+)\.total$/, ({ actor }, key) => skill(actor, key)],
  [/^skills\.(\w+)\.passive$/, ({ actor }, key) => 10 + skill(actor, key)],
  [
    /^details\.level$/,
    ({ actor }) => levelOf(actor) || textAt(actor, 'system.details.level.value'),
  ],
  [/^level$/, ({ actor }) => textAt(actor, 'system.details.level.value')],
  [/^details\.type\.config\.label$/, ({ actor }) => textAt(actor, 'system.details.type.value')],
  [
    /^classes\.([\w-]+)\.levels$/,
    ({ actor }, key) => textAt(withIdentifier(actor, key), 'system.levels'),
  ],
  [/^scale\.([\w-]+)\.([\w-]+)$/, ({ actor }, owner, key) => scaleValue(actor, owner, key)],
  [
    /^resources\.legact\.label$/,
    ({ actor }) => `Legendary Action Uses: ${numberAt(actor, 'system.resources.legact.max')}.`,
  ],
];

/** The difficulty of an activity's `save` or `check`, as a formula. */
function difficulty({ activity }: Scope, part: string): string {
  const calculation = textAt(activity, `${part}.dc.calculation`);
  if (calculation === 'spellcasting') return '@attributes.spell.dc';
  return /^[a-z]{3}$/.test(calculation)
    ? `@abilities.${calculation}.dc`
    : textAt(activity, `${part}.dc.formula`);
}

/** As it is stored, which may be a formula. Empty if nothing here has it. */
function storedValue(scope: Scope, path: string): string {
  const { actor, item, activity } = scope;
  if (path === 'name') return textAt(actor, 'name');
  const [, part] = /^(save|check)\.dc\.value$/.exec(path) ?? [];
  if (part) return difficulty(scope, part);
  for (const [pattern, value] of actor ? OF_ACTOR : []) {
    const match = pattern.exec(path);
    if (match) return String(value(scope, ...match.slice(1)));
  }
  const [, ofItem] = /^item\.(.*)/.exec(path.replace(/\.rank$/, '.level')) ?? [];
  if (ofItem)
    return (
      textAt(item, `system.${ofItem}`) ||
      textAt(item, `system.${ofItem}.value`) ||
      textAt(item, ofItem)
    );
  // An activity takes its item's range, target and duration, unless it overrides them.
  const own = textAt(activity, path);
  const inherits =
    textAt(item, 'type') === 'spell' && !isSet(activity, `${path.split('.')[0]}.override`);
  const inherited = activity ? textAt(item, `system.${path}`) : '';
  return (inherits ? inherited || own : own || inherited) || textAt(actor, `system.${path}`);
}

const WORDS: [RegExp, string][] = [
  [/^name$/, 'creature'],
  [/^abilities\.\w+\.dc$/, '8 + ability modifier + proficiency bonus'],
  [/^mod$/, 'ability modifier'],
  [/prof$/, 'proficiency bonus'],
  [/spell\.?dc$/, 'spell save DC'],
];

/** For a value that the source does not hold: "@scale.rogue.sneak-attack" is "rogue sneak attack". */
const inWords = (path: string): string =>
  WORDS.find(([pattern]) => pattern.test(path))?.[1] ??
  lowerCase(
    path
      .replace(/^(?:scale|classes|abilities|attributes|skills|details)\.|\.value$/g, '')
      .replace(/\.mod$/, ' modifier'),
  );

/** Fills in each `@name`. One that is not known becomes words, and is told to `onUnknown`. */
export function fillIn(
  scope: Scope,
  text: string,
  onUnknown: (path: string) => void,
  depth = 0,
): string {
  return text.slice(0, MAX_LENGTH).replace(REFERENCE, (_, path: string) => {
    const value = depth < MAX_DEPTH && storedValue(scope, path.replace(/^actor\./, ''));
    if (!value) onUnknown(path);
    if (!value) return inWords(path);
    if (!value.includes('@')) return value;
    const filled = fillIn(scope, value, onUnknown, depth + 1);
    return String(constant(simplify(filled)) ?? filled);
  });
}
