// A creature of the pf2e system, which stores each of its numbers as the book prints it.
import { compact, escape, startCase } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import { ABILITY_IDS, type Creature, type Feature } from '../creatures/creature.ts';
import { mainTrait, readKeyed } from '../creatures/keyed.ts';
import { describe, inLine, itemsOf, namesOf, SIZES } from './creatures.ts';
import type { FoundryText } from './links.ts';
import { listAt, numberAt, textAt } from './rollData.ts';

export const PF2E_FEATURES = /^(?:melee|action|lore|spellcastingEntry)$/;

const SIGNS: Record<string, string> = { reaction: '↺', free: '◇' };
const LISTS: Record<string, Feature['list']> = {
  action: 'actions',
  free: 'actions',
  reaction: 'reactions',
};

const spaced = (slug: unknown): string => String(slug).replaceAll('-', ' ');
const signed = (number: string): string => number.replace(/^\d/, '+$&');
const joined = (...parts: (string | false)[]): string => compact(parts).join(' ');

function traitsOf(item: unknown, ...more: (string | false)[]): string {
  const traits = inLine([...listAt(item, 'system.traits.value').map(spaced), ...more]);
  return traits && `(${traits})`;
}

/** What the book prints before an item's description. */
function leadOf(item: unknown): string {
  const at = (path: string): string => textAt(item, `system.${path}`);
  if (textAt(item, 'type') === 'action') {
    const count = Math.min(3, Math.max(0, numberAt(item, 'system.actions.value')));
    return joined(SIGNS[at('actionType.value')] ?? '◆'.repeat(count), traitsOf(item));
  }
  const traits = traitsOf(
    item,
    !!at('range.increment') && `range increment ${at('range.increment')}`,
    !!at('range.max') && `range ${at('range.max')}`,
  );
  const damage = listAt(item, 'system.damageRolls').map((roll) =>
    joined(textAt(roll, 'damage'), textAt(roll, 'category'), textAt(roll, 'damageType')),
  );
  const effects = [
    ...damage,
    ...listAt(item, 'system.attackEffects.value').map((slug) => startCase(String(slug))),
  ];
  const isRanged = at('weaponType.value') === 'ranged' || /\b(?:range|thrown) /.test(traits);
  const attack = joined(isRanged ? 'Ranged' : 'Melee', signed(at('bonus.value')), traits);
  return effects.length > 0 ? `${attack}; Damage ${effects.join(' plus ')}` : attack;
}

function spellcasting(actor: unknown, entry: unknown): Feature {
  const spells = itemsOf(actor, /^spell$/).filter(
    (spell) => textAt(spell, 'system.location.value') === textAt(entry, '_id'),
  );
  const [dc, attack] = ['dc', 'value'].map((key) => numberAt(entry, `system.spelldc.${key}`));
  const numbers = inLine([dc && `DC ${dc}`, attack && `attack ${signed(String(attack))}`]);
  return {
    list: 'traits',
    name: textAt(entry, 'name'),
    text: compact([numbers, namesOf(spells)]).join('; '),
  };
}

export function pf2eCreature(actor: unknown, links: FoundryText): Creature {
  const at = (path: string): string => textAt(actor, `system.${path}`);
  const all = (path: string): unknown[] => listAt(actor, `system.${path}`);
  const defences = (key: string): string[] =>
    all(`attributes.${key}`).map((one) => {
      const exceptions = inLine(
        listAt(one, 'exceptions').map((exception) =>
          spaced(textAt(exception, 'label') || exception),
        ),
      );
      return joined(
        spaced(textAt(one, 'type')),
        textAt(one, 'value'),
        exceptions && `(except ${exceptions})`,
      );
    });
  const traits = all('traits.value').map((trait) => startCase(String(trait)));
  const type = mainTrait(traits);
  const perception = at('perception.mod') || at('attributes.perception.value');
  const senses = all('perception.senses').map((sense) =>
    joined(
      spaced(textAt(sense, 'type')),
      textAt(sense, 'acuity'),
      textAt(sense, 'range').replace(/.+/, '$& feet'),
    ),
  );
  const skills = Object.entries<unknown>(get(actor, 'system.skills') ?? {}).map(([name, skill]) => {
    const special = inLine(
      listAt(skill, 'special').map((one) =>
        joined(signed(textAt(one, 'base')), textAt(one, 'label')),
      ),
    );
    return joined(startCase(name), signed(textAt(skill, 'base')), special && `(${special})`);
  });
  const lores = itemsOf(actor, /^lore$/).map((item) =>
    joined(textAt(item, 'name'), signed(textAt(item, 'system.mod.value'))),
  );
  const creature = readKeyed(
    {
      ac: joined(at('attributes.ac.value'), at('attributes.ac.details')),
      hp: joined(at('attributes.hp.max'), at('attributes.hp.details')),
      initiative: /^(?:perception)?$/.test(at('initiative.statistic')) ? perception : '',
      speed: [
        at('attributes.speed.value').replace(/.+/, '$& feet'),
        ...all('attributes.speed.otherSpeeds').map(
          (one) => `${textAt(one, 'type')} ${textAt(one, 'value')} feet`,
        ),
        at('attributes.speed.details'),
      ],
      abilityMods: ABILITY_IDS.map((id) => at(`abilities.${id}.mod`)),
      saves: [
        ...['fortitude', 'reflex', 'will'].map((save) =>
          joined(
            startCase(save),
            signed(at(`saves.${save}.value`)),
            at(`saves.${save}.saveDetail`).replace(/.+/, '($&)'),
          ),
        ),
        at('attributes.allSaves.value').replace(/.+/, '($&)'),
      ],
      skills: [...skills, ...lores],
      level: at('details.level.value'),
      size: SIZES[at('traits.size.value')] ?? '',
      type,
      subtype: [
        at('traits.rarity').replace(/^common$/, ''),
        ...traits.filter((trait) => trait !== type),
      ],
      alignment: at('details.alignment.value'),
      perception: perception && `Perception ${signed(perception)}`,
      senses: [...senses, at('perception.details'), at('traits.senses.value')],
      languages: [
        ...[...all('details.languages.value'), ...all('traits.languages.value')].map((one) =>
          startCase(String(one)),
        ),
        at('details.languages.details'),
      ],
      damage_vulnerabilities: defences('weaknesses'),
      damage_resistances: defences('resistances'),
      damage_immunities: defences('immunities'),
      gear: namesOf(
        itemsOf(actor, /^(?:weapon|armor|shield|equipment|consumable|treasure|backpack|ammo)$/),
      ),
    },
    false,
  );
  const features = itemsOf(actor, /^(?:melee|action)$/).map((item): Feature => ({
    list:
      textAt(item, 'type') === 'melee'
        ? 'actions'
        : (LISTS[textAt(item, 'system.actionType.value')] ?? 'traits'),
    name: textAt(item, 'name'),
    ...describe(
      links,
      actor,
      item,
      `<p>${escape(leadOf(item))}</p>${textAt(item, 'system.description.value')}`,
    ),
  }));
  return {
    ...creature,
    features: [
      ...features,
      ...itemsOf(actor, /^spellcastingEntry$/).map((entry) => spellcasting(actor, entry)),
    ],
  };
}
