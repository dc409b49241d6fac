// An actor of the dnd5e system. Foundry works out its armour class and bonuses on loading, so this does too.
import { compact, noop, sumBy, upperFirst } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import { ABILITY_IDS, type Creature, type Feature, SKILLS } from '../creatures/creature.ts';
import { readKeyed } from '../creatures/keyed.ts';
import { constant, simplify } from '../formulas.ts';
import { describe, inLine, itemsOf, namesOf, SIZES } from './creatures.ts';
import type { FoundryText } from './links.ts';
import {
  activitiesOf,
  classesOf,
  fillIn,
  isSet,
  levelOf,
  listAt,
  numberAt,
  textAt,
} from './rollData.ts';

const isPlayers = (actor: unknown): boolean => textAt(actor, 'type') === 'character';

/** The types of the items that go on the sheet. A class's features are pages long, and stay in the notes. */
export const dnd5eFeatures = (actor: unknown): RegExp =>
  isPlayers(actor) ? /^weapon$/ : /^(?:feat|weapon)$/;

const LISTS: Record<string, Feature['list']> = {
  action: 'actions',
  bonus: 'bonusActions',
  reaction: 'reactions',
  legendary: 'legendaryActions',
  mythic: 'legendaryActions',
  lair: 'lairActions',
};
const UNARMOURED: Record<string, string> = {
  mage: '13 + @abilities.dex.mod',
  draconic: '13 + @abilities.dex.mod',
  unarmoredMonk: '10 + @abilities.dex.mod + @abilities.wis.mod',
  unarmoredBarb: '10 + @abilities.dex.mod + @abilities.con.mod',
};
const BYPASSES: Record<string, string> = { mgc: 'magical', sil: 'silvered', ada: 'adamantine' };
const PHYSICAL = /^(?:bludgeoning|piercing|slashing)$/;
const ATTACK = '<p>[[/attack extended]]. [[/damage extended]].</p>';

const worked = (actor: unknown, formula: string): number | undefined =>
  constant(simplify(fillIn({ actor }, formula, noop)));

const bonusAt = (actor: unknown, path: string): number =>
  worked(actor, `0 + ${textAt(actor, `system.${path}`).replace(/^\+/, '') || 0}`) ?? 0;

function armourClass(actor: unknown): string {
  const [calc, flat] = ['calc', 'flat'].map((key) => textAt(actor, `system.attributes.ac.${key}`));
  if (!calc || calc === 'flat') return flat || textAt(actor, 'system.attributes.ac.value');
  const worn = itemsOf(actor, /^equipment$/).filter((item) => isSet(item, 'system.equipped'));
  const typeOf = (item: unknown): string =>
    textAt(item, 'system.type.value') || textAt(item, 'system.armor.type');
  const armour = worn.find((item) => /^(?:light|medium|heavy)$/.test(typeOf(item)));
  const shield = worn.find((item) => typeOf(item) === 'shield');
  const valueOf = (item: unknown): number =>
    sumBy(['value', 'magicalBonus'], (key) => numberAt(item, `system.armor.${key}`));
  const cap = Number(textAt(armour, 'system.armor.dex') || Infinity);
  const dexterity =
    typeOf(armour) === 'heavy' ? 0 : Math.min(cap, worked(actor, '@abilities.dex.mod') ?? 0);
  const formulas: Record<string, string | undefined> = {
    ...UNARMOURED,
    natural: flat,
    custom: textAt(actor, 'system.attributes.ac.formula')
      .replaceAll('@attributes.ac.armor', String(valueOf(armour) || 10))
      .replaceAll('@attributes.ac.dex', String(dexterity)),
  };
  const base =
    calc === 'default' ? (valueOf(armour) || 10) + dexterity : worked(actor, formulas[calc] ?? '');
  if (base === undefined) return '';
  const why = inLine([
    calc === 'natural' && 'natural armor',
    calc === 'default' && textAt(armour, 'name'),
    textAt(shield, 'name'),
  ]);
  return `${base + valueOf(shield)} ${why}`;
}

/** Unless it was typed in, a character's greatest is the sum of what each level gave. */
function hitPoints(actor: unknown): string {
  const typed = textAt(actor, 'system.attributes.hp.max');
  if (typed || !isPlayers(actor)) return typed;
  const thrown = sumBy(classesOf(actor), (one) => {
    const die = textAt(one, 'system.hd.denomination') || textAt(one, 'system.hitDice');
    const sides = Number(die.slice(1)) || 0;
    const gains = listAt(one, 'system.advancement').find(
      (step) => textAt(step, 'type') === 'HitPoints',
    );
    return sumBy(listAt(gains, 'value'), (gain) =>
      gain === 'max' ? sides : gain === 'avg' ? sides / 2 + 1 : Number(gain) || 0,
    );
  });
  const eachLevel =
    (worked(actor, '@abilities.con.mod') ?? 0) + bonusAt(actor, 'attributes.hp.bonuses.level');
  const sum = thrown + levelOf(actor) * eachLevel + bonusAt(actor, 'attributes.hp.bonuses.overall');
  // An active effect, which is not read, may have raised it.
  return String(Math.max(1, sum, numberAt(actor, 'system.attributes.hp.value')));
}

/** "fly 80 ft., swim 40 ft.". */
function distances(actor: unknown, path: string): string {
  const units = textAt(actor, `${path}.units`) || 'ft';
  const owner = get(actor, `${path}.ranges`) ?? get(actor, path) ?? {};
  const kinds = Object.keys(owner).filter((key) => key !== 'hover' && numberAt(owner, key) > 0);
  return inLine([
    kinds.includes('walk') && `${textAt(owner, 'walk')} ${units}.`,
    ...kinds.map((key) => key !== 'walk' && `${key} ${textAt(owner, key)} ${units}.`),
    isSet(owner, 'hover') && 'hover',
    textAt(actor, `${path}.special`),
  ]);
}

/** Damage that some weapons deal in full is named with its exception. */
function traitOf(actor: unknown, key: string): string[] {
  const bypasses = listAt(actor, `system.traits.${key}.bypasses`).map(
    (one) => BYPASSES[String(one)] ?? one,
  );
  const named = listAt(actor, `system.traits.${key}.value`)
    .map(String)
    .map((name) =>
      bypasses.length > 0 && PHYSICAL.test(name)
        ? `${name} from attacks that are not ${bypasses.join(' or ')}`
        : name,
    );
  return compact([...named, textAt(actor, `system.traits.${key}.custom`)]);
}

/** As a book puts it after the name. */
function limitOf(actor: unknown, item: unknown): string {
  const name = textAt(item, 'name');
  if (/\((?:Recharge|\d+\/Day)/i.test(name)) return '';
  const [recovery] = listAt(item, 'system.uses.recovery');
  const period = textAt(recovery, 'period') || textAt(item, 'system.uses.per');
  const least =
    period === 'recharge'
      ? textAt(recovery, 'formula') || '6'
      : textAt(item, 'system.recharge.value');
  if (least) return ` (Recharge ${least})`;
  const resistances =
    name.startsWith('Legendary Resistance') && numberAt(actor, 'system.resources.legres.max');
  const uses = resistances || worked(actor, textAt(item, 'system.uses.max'));
  if (uses === 1 && period === 'sr') return ' (Recharges after a Short Rest)';
  if (!uses) return '';
  return resistances || /^(?:day|dawn|dusk|lr)$/.test(period)
    ? ` (${uses}/Day)`
    : ` (${uses} ${period === 'sr' ? 'a short rest' : 'in all'})`;
}

function featureOf(links: FoundryText, actor: unknown, item: unknown): Feature {
  const activities = activitiesOf(item);
  const activation = activities[0]
    ? get(activities[0], 'activation')
    : get(item, 'system.activation');
  const attacks =
    textAt(item, 'type') === 'weapon' && activities.some((one) => textAt(one, 'type') === 'attack');
  const html = textAt(item, 'system.description.value');
  // An ordinary weapon describes only its looks.
  const whole = attacks && !/\[\[\/attack|to hit|Attack Roll:/i.test(html) ? ATTACK + html : html;
  const isTrait = listAt(item, 'system.properties').includes('trait');
  const list = (!isTrait && LISTS[textAt(activation, 'type')]) || (attacks ? 'actions' : 'traits');
  const cost = list === 'legendaryActions' ? numberAt(activation, 'value') : 0;
  const name = textAt(item, 'name');
  const costs = cost > 1 && !/costs/i.test(name) ? ` (Costs ${cost} Actions)` : '';
  return {
    list,
    name: name + costs + limitOf(actor, item),
    ...describe(links, actor, item, whole),
  };
}

export function dnd5eCreature(actor: unknown, links: FoundryText): Creature {
  const at = (path: string): string => textAt(actor, `system.${path}`);
  const total = (formula: string, bonusPath: string): number =>
    (worked(actor, formula) ?? 0) + bonusAt(actor, bonusPath);
  const skill = (key: string, ability: string): number =>
    total(
      `@abilities.${at(`skills.${key}.ability`) || ability}.mod + floor(@prof * ${Number(at(`skills.${key}.value`)) * 2 || 0} / 2)`,
      `skills.${key}.bonuses.check`,
    );
  const saves = ABILITY_IDS.map(
    (id) =>
      `${id} ${total(`@abilities.${id}.mod + @prof * ${Number(at(`abilities.${id}.proficient`)) || 0}`, `abilities.${id}.bonuses.save`)}`,
  );
  const skills = SKILLS.filter(
    ([key]) => Number(at(`skills.${key}.value`)) || bonusAt(actor, `skills.${key}.bonuses.check`),
  );
  const features = itemsOf(actor, dnd5eFeatures(actor));
  const [race] = itemsOf(actor, /^race$/);
  const ownOrRaces = (part: string): string =>
    distances(actor, `system.attributes.${part}`) || distances(race, `system.${part}`);
  const passive = 10 + skill('prc', 'wis') + bonusAt(actor, 'skills.prc.bonuses.passive');
  const telepathy = at('traits.languages.communication.telepathy.value');
  const legendary = features.some((item) => textAt(item, 'name') === 'Legendary Actions')
    ? 0
    : Number(at('resources.legact.max'));
  const swarm = SIZES[at('details.type.swarm')];
  const creature = readKeyed(
    {
      ac: armourClass(actor),
      hp: hitPoints(actor),
      hit_dice: at('attributes.hp.formula'),
      initiative: String(
        total(`@abilities.${at('attributes.init.ability') || 'dex'}.mod`, 'attributes.init.bonus'),
      ),
      speed: ownOrRaces('movement'),
      stats: ABILITY_IDS.map((id) => at(`abilities.${id}.value`)),
      saves,
      skills: skills.map(([key, name, ability]) => `${name} ${skill(key, ability)}`),
      ...(isPlayers(actor)
        ? { cr: String(levelOf(actor)) }
        : { cr: at('details.cr'), xp: at('details.xp.value') }),
      size: SIZES[at('traits.size')] ?? '',
      type: at('details.type.custom') || at('details.type.value') || at('details.type'),
      subtype: inLine([swarm && `swarm of ${swarm} creatures`, at('details.type.subtype')]),
      alignment: at('details.alignment'),
      senses: [ownOrRaces('senses'), `passive Perception ${passive}`],
      languages: [
        ...traitOf(actor, 'languages').map(upperFirst),
        Number(telepathy) ? `telepathy ${telepathy} ft.` : '',
      ],
      damage_vulnerabilities: traitOf(actor, 'dv'),
      damage_resistances: traitOf(actor, 'dr'),
      damage_immunities: traitOf(actor, 'di'),
      condition_immunities: traitOf(actor, 'ci'),
      legendary_description: legendary ? `${legendary} a round` : '',
      spells: namesOf(itemsOf(actor, /^spell$/)),
      gear: namesOf(itemsOf(actor, /^(?!(?:feat|weapon|spell|class|subclass|race|background)$)/)),
    },
    true,
  );
  return {
    ...creature,
    features: features.map((item) => featureOf(links, actor, item)),
  };
}
