// The commands that the dnd5e system puts in a text, such as `[[/attack]]`, written out as it shows them.
import { compact, noop, partition, upperFirst } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import { ABILITIES as NAMES, SKILLS } from '../creatures/creature.ts';
import { escapeMarkdown } from '../markdown.ts';
import { averageOf, constant, labelled, simplify, writeFormula } from '../formulas.ts';
import {
  activitiesOf,
  fillIn,
  isRanged,
  isSet,
  listAt,
  numberAt,
  type Scope,
  textAt,
} from './rollData.ts';

const ABILITIES = new Map(Object.entries(NAMES));
const FLAGS = new Set([
  'average',
  'extended',
  'long',
  'short',
  'passive',
  'lowercase',
  'uppercase',
  'capitalize',
]);
const ARGUMENT = /(?:(\w+)=)?(?:"([^"]*)"|(\S+))/g;
/** A value, such as the condition of an activity, may name a rule. */
const REFERENCE = /&Reference\[(?:\w+=)?([^\]=]*?)(?: \w+=[^\]]*)?\]/gi;
const PART_OF_FORMULA = /[\d@()+*]|^[/-]$/;

interface Command {
  scope: Scope;
  /** All that follows its name. */
  text: string;
  words: string[];
  /** `dc=15`, and flags such as `average`. */
  options: Map<string, string>;
  label: string | undefined;
  onUnknown(this: void, path: string): void;
}

const isLong = ({ options }: Command): boolean =>
  /long|extended/.test(options.get('format') ?? '') || options.has('long') || isExtended(options);
const isExtended = (options: Command['options']): boolean =>
  options.has('extended') || options.get('format') === 'extended';
const sentence = (...parts: (string | false | undefined)[]): string => compact(parts).join(' ');
const split = (list: string | undefined): string[] => compact(list?.split(/[/|,]/) ?? []);

/** With the activity that the command names, or else the item's first that has one of these parts. */
function using(command: Command, ...parts: string[]): Scope {
  const id = command.options.get('activity');
  const activity = activitiesOf(command.scope.item).find((one) =>
    id ? textAt(one, '_id') === id : parts.some((part) => listAt(one, part).length > 0),
  );
  return { ...command.scope, activity };
}

const worked = ({ onUnknown }: Command, scope: Scope, formula: string): string =>
  simplify(fillIn(scope, formula, onUnknown));

function lookup(command: Command): string {
  const { words, options, label, onUnknown } = command;
  let isKnown = true;
  const value = fillIn(using(command), options.get('path') ?? words[0] ?? '', (path) => {
    isKnown = false;
    if (!label) onUnknown(path);
  }).replace(REFERENCE, '$1');
  const styled = (style: string): boolean => options.has(style) || options.get('style') === style;
  if (!isKnown && label) return escapeMarkdown(label);
  if (styled('lowercase')) return escapeMarkdown(value.toLowerCase());
  if (styled('uppercase')) return escapeMarkdown(value.toUpperCase());
  return writeFormula(styled('capitalize') ? upperFirst(value) : value);
}

function reachOf(scope: Scope): string {
  const { item, activity } = scope;
  const isWeapon = textAt(item, 'type') === 'weapon' && !isSet(activity, 'range.override');
  const range = (part: string): string =>
    isWeapon
      ? textAt(item, `system.range.${part}`)
      : textAt(activity, `range.${part}`) || textAt(item, `system.range.${part}`);
  const units = /^(?:m|mi|km)$/.test(range('units')) ? range('units') : 'ft';
  const far =
    range('value') && `range ${compact([range('value'), range('long')]).join('/')} ${units}`;
  if (isRanged(scope)) return far;
  const properties = listAt(item, 'system.properties');
  const reach = range(isWeapon ? 'reach' : 'value') || (properties.includes('rch') ? 10 : 5);
  return sentence(`reach ${reach} ${units}`, properties.includes('thr') && far && `or ${far}`);
}

function attackFormula({ actor, item, activity }: Scope): string {
  const bonus = textAt(activity, 'attack.bonus');
  if (isSet(activity, 'attack.flat')) return bonus || '0';
  if (!actor || !activity) return '';
  const trained = textAt(item, 'system.proficient') !== '0';
  return compact(['@mod', trained && '@prof', bonus, textAt(item, 'system.magicalBonus')]).join(
    ' + ',
  );
}

function attack(command: Command): string {
  const scope = using(command, 'attack');
  const formula =
    command.options.get('formula') ?? (command.words.join(' ') || attackFormula(scope));
  const bonus = worked(command, scope, formula.replace(/^\+/, ''));
  const signed = bonus.startsWith('-') ? bonus : `+${bonus}`;
  const roll = bonus && `${escapeMarkdown(signed)} (${writeFormula(`1d20${signed}`)})`;
  if (!isExtended(command.options)) return labelled(command.label, roll || 'attack roll');
  const reach = escapeMarkdown(reachOf(scope));
  const kind = isRanged(scope) ? 'Ranged' : reach.includes(' or ') ? 'Melee or Ranged' : 'Melee';
  return sentence(`*${kind} Attack Roll:*`, compact([roll, reach]).join(', '));
}

interface Damage {
  formula: string;
  types: string[];
}

function storedDamage(part: unknown): Damage {
  const sides = numberAt(part, 'denomination');
  const formula = isSet(part, 'custom.enabled')
    ? textAt(part, 'custom.formula')
    : compact([sides && `${numberAt(part, 'number') || 1}d${sides}`, textAt(part, 'bonus')]).join(
        ' + ',
      );
  return { formula, types: listAt(part, 'types').map(String) };
}

/** A weapon's attack adds the weapon's own dice, and its wielder's modifier to them. */
function activityDamage({ actor, item, activity }: Scope, isTwoHanded: boolean): Damage[] {
  const parts = listAt(activity, 'damage.parts').map(storedDamage);
  if (textAt(item, 'type') !== 'weapon' || !isSet(activity, 'damage.includeBase')) return parts;
  const { formula: usual, types } = storedDamage(get(item, 'system.damage.base'));
  const formula =
    (isTwoHanded && storedDamage(get(item, 'system.damage.versatile')).formula) || usual;
  const adds =
    !!actor &&
    /d\d/.test(formula) &&
    !formula.includes('@mod') &&
    textAt(activity, 'attack.type.classification') !== 'spell';
  const whole = compact([formula, adds && '@mod', textAt(item, 'system.magicalBonus')]).join(' + ');
  return formula ? [{ formula: whole, types }, ...parts] : parts;
}

/** "2d6 fire & 1d4 type=cold". */
function typedDamage(text: string): Damage[] {
  return text.split(' & ').flatMap((part) => {
    const { words, options } = readArguments(part);
    const [pieces, types] = partition(words, (word) => PART_OF_FORMULA.test(word));
    const formula = sentence(options.get('formula'), ...pieces);
    return formula ? { formula, types: [options.get('type'), ...types].flatMap(split) } : [];
  });
}

function amounts(command: Command, scope: Scope, stored: Damage[], noun: string | false): string {
  const typed = typedDamage(command.text);
  const average =
    command.options.get('average') ?? (isExtended(command.options) ? 'true' : 'false');
  const written = (typed.length > 0 ? typed : stored.filter(({ formula }) => formula)).map(
    ({ formula, types }) => {
      const dice = worked(command, scope, formula);
      const mean =
        average !== 'false' && constant(dice) === undefined && (Number(average) || averageOf(dice));
      const named = types
        .map((type) => type.replace(/^temp(?:hp)?$/, 'temporary hit points'))
        .join(' or ');
      return sentence(
        mean ? `${mean} (${writeFormula(dice)})` : writeFormula(dice),
        escapeMarkdown(named),
        noun,
      );
    },
  );
  return written.join(' plus ');
}

function damage(command: Command): string {
  const scope = using(command, 'attack', 'damage.parts');
  const isTwoHanded = [command.options.get('attackMode'), ...command.words].includes('twoHanded');
  const written = amounts(
    command,
    scope,
    activityDamage(scope, isTwoHanded),
    isLong(command) && 'damage',
  );
  if (!written) return escapeMarkdown(command.label ?? 'damage');
  return sentence(isExtended(command.options) && '*Hit:*', labelled(command.label, written));
}

function heal(command: Command): string {
  const scope = using(command, 'healing');
  const stored = scope.activity ? [storedDamage(get(scope.activity, 'healing'))] : [];
  return labelled(command.label, amounts(command, scope, stored, false) || 'healing');
}

const squeezed = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

/** "DC 15 Wisdom (Perception)", from the command's own words or else from the item. */
function test(command: Command, part: 'save' | 'check', implied: string[] = []): string {
  const { words, options, label } = command;
  const [numbers, named] = partition(words, (word) => PART_OF_FORMULA.test(word));
  const given = [
    ...implied,
    ...['ability', 'skill', 'tool'].map((key) => options.get(key)),
    ...named,
  ].flatMap(split);
  const scope = given.length > 0 ? command.scope : using(command, part);
  const keys = [
    ...given,
    ...listAt(scope.activity, `${part}.ability`),
    ...listAt(scope.activity, `${part}.associated`),
  ].map(String);
  const abilityOf = (key: string): string | undefined =>
    [...ABILITIES].find((names) => names.map(squeezed).includes(squeezed(key)))?.[1];
  const others = compact(keys)
    .filter((key) => !abilityOf(key))
    .map(
      (key) =>
        SKILLS.find(([short, name]) => [short, squeezed(name)].includes(squeezed(key))) ?? [
          key,
          upperFirst(key),
          '',
        ],
    );
  const ability = compact(keys.map(abilityOf)).join(' or ') || ABILITIES.get(others[0]?.[2] ?? '');
  const skills = others.map(([, name]) => name).join(' or ');

  const formula =
    options.get('dc') ?? (numbers.join(' ') || (scope.activity ? `@${part}.dc.value` : ''));
  // A spell on its own has no caster, and so no number.
  const dc = constant(worked({ ...command, onUnknown: noop }, scope, formula));
  const written = sentence(
    dc !== undefined && `DC ${dc}`,
    options.has('passive') && 'passive',
    ability,
    skills && (ability ? `(${skills})` : skills),
  );
  if (label)
    return escapeMarkdown(
      dc === undefined || label.includes(`${dc}`) ? label : `${label} (DC ${dc})`,
    );
  const noun = part === 'save' ? 'saving throw' : 'check';
  return escapeMarkdown(sentence(written, (isLong(command) || !written) && noun));
}

/** By its name, or by an id. */
function itemName({ text, scope, label }: Command): string {
  const name = text.replace(/ +\w+=.*/, '');
  const id = /(?:^|\.)(\w{16})$/.exec(name)?.[1];
  const own = listAt(scope.actor, 'items').find((one) => textAt(one, '_id') === id);
  return escapeMarkdown(
    label ?? (textAt(own, 'name') || (id && name.includes('.') ? 'item' : name)),
  );
}

const award = ({ words, label }: Command): string =>
  escapeMarkdown(
    label ??
      words
        .join(' ')
        .replace(
          /(\d)([a-z]{2})\b/gi,
          (_, digit: string, unit: string) => `${digit} ${unit.toUpperCase()}`,
        ),
  );

const check = (command: Command): string => test(command, 'check');

const COMMANDS = new Map<string, (command: Command) => string>(
  Object.entries({
    lookup,
    attack,
    damage,
    heal,
    healing: heal,
    item: itemName,
    award,
    check,
    skill: check,
    tool: check,
    save: (command: Command) => test(command, 'save'),
    concentration: (command: Command) => test(command, 'save', ['Concentration']),
  }),
);

function readArguments(text: string): Pick<Command, 'words' | 'options'> {
  const [words, options]: [string[], Command['options']] = [[], new Map()];
  for (const [, key, quoted, bare = ''] of text.matchAll(ARGUMENT)) {
    if (key) options.set(key, quoted ?? bare);
    else if (FLAGS.has(bare)) options.set(bare, 'true');
    else words.push(quoted ?? bare);
  }
  return { words, options };
}

/** Undefined for what is no command of this system. */
export function writeCommand(
  source: string,
  context: Pick<Command, 'scope' | 'label' | 'onUnknown'>,
): string | undefined {
  const [, name = '', text = ''] = /^\/?(\w+)\s*(.*)/s.exec(source) ?? [];
  return COMMANDS.get(name.toLowerCase())?.({ ...context, text, ...readArguments(text) });
}
