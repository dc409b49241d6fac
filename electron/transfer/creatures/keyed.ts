// Reads a creature from the keys of Fantasy Statblocks, which spreadsheets and the SRD's files are put into too.
import { capitalize, compact, partition, upperFirst } from 'es-toolkit';
import { isKeys, type Keys, listOf, type Yaml } from '#shared/blocks/yaml.ts';
import { ABILITY_IDS, type Creature, type Feature, type Passage, SAVES } from './creature.ts';
import { bonusesIn, numberAndRemark, ratingIn } from './numbers.ts';

const LISTS: Record<string, Feature['list']> = {
  traits: 'traits',
  abilities_top: 'traits',
  abilities_mid: 'traits',
  spellcasting: 'traits',
  actions: 'actions',
  attacks: 'actions',
  abilities_bot: 'actions',
  bonus_actions: 'bonusActions',
  reactions: 'reactions',
  legendary_actions: 'legendaryActions',
  mythic_actions: 'legendaryActions',
  lair_actions: 'lairActions',
};
const DEGREES: Record<string, Creature['resistances'][number]['degree']> = {
  damage_vulnerabilities: 'Vulnerable',
  damage_resistances: 'Resistant',
  damage_immunities: 'Immune',
  condition_immunities: 'Immune',
};
const DETAILS = {
  legendary_description: 'Legendary actions',
  mythic_description: 'Mythic actions',
  spells: 'Spells',
  regional_effects: 'Regional effects',
  gear: 'Gear',
};
/** In a cell, each trait starts a line with its name and a full stop or colon. */
const NAMED_LINE =
  /^(\p{Lu}[^.:\n(]{0,40}(?:\([^()\n]*\))?)(?<!Hit|Failure|Success|Attack|Roll|Throw)[.:] +(.*)/su;
/** Pathfinder names an attack inside its text. */
const STRIKE = /^([◆ ]*)(.{1,80}?) ([+-]\d+\b.*)/s;

/** "fire, cold; bludgeoning, piercing, and slashing from nonmagical attacks" is three. */
const resisted = (text: string): string[] =>
  compact(
    text
      .split(';')
      .flatMap((part) => (/\b(?:from|and)\b|\(/i.test(part) ? part : part.split(',')))
      .map((name) => name.trim()),
  );

class KeyReader {
  readonly creature: Creature;
  readonly #keys: Keys;

  constructor(keys: Keys, isFifthEdition: boolean) {
    this.#keys = keys;
    this.creature = {
      isFifthEdition,
      values: {},
      skills: [],
      resistances: [],
      features: [],
      details: [],
    };
  }

  #line = (value: Yaml | undefined): string => {
    if (Array.isArray(value)) return compact(value.map(this.#line)).join(', ');
    if (!isKeys(value)) return (value ?? '').replace(/[;\s]+$/, '').trim();
    if (value.desc !== undefined) return this.#line(value.desc);
    return Object.entries(value)
      .map(([key, inner]) => `${key} ${this.#line(inner)}`)
      .join(', ');
  };

  #text = (key: string): string => this.#line(this.#keys[key]);

  #detail(name: string, text: string): void {
    if (text) this.creature.details.push({ name, text });
  }

  /** Gives the remark after the number. What is no number is kept in words. */
  #number(id: string, label: string, text: string): string {
    const [value, remark] = numberAndRemark(text);
    if (value === undefined) this.#detail(label, text);
    else this.creature.values[id] = value;
    return value === undefined ? '' : remark;
  }

  vitals(): void {
    const [{ values }, text] = [this.creature, this.#text];
    const [armour = '', saves = ''] = (text('armorclass') || text('ac')).split(/(?=\bFort\b)/);
    values.armour = compact([this.#number('ac', 'Armour class', armour), text('ac_class')]).join(
      ', ',
    );
    const remark = this.#number('hp', 'Hit points', text('health') || text('hp'));
    const roll = text('hit_dice') || (/^\d+d\d/.test(remark) ? remark : '');
    const [, count, sides] = /^(\d+)d(\d+)/.exec(roll) ?? [];
    if (count) Object.assign(values, { hitDice: Number(count), hitDie: Number(sides) });
    this.#detail('Hit dice', roll);
    if (remark !== roll) this.#detail('Health', remark);
    this.#number('initiative', 'Initiative', text('modifier') || text('initiative'));
    values.speed = text('speed');

    const allSaves = [text('saves'), saves].join(' ').trim();
    const bonuses = bonusesIn(allSaves);
    const abilities = bonuses.map(({ name, bonus }) => {
      const short = name.slice(0, 3).toLowerCase();
      const ability = SAVES[short] ?? ABILITY_IDS.find((id) => id === short);
      if (ability) values[`${ability}Save`] ??= bonus;
      return ability;
    });
    if (bonuses.length === 0 || abilities.includes(undefined) || /[a-z)]$/i.test(allSaves))
      this.#detail('Saves', allSaves);
  }

  abilities(): void {
    const [scores, modifiers] = [listOf(this.#keys.stats), listOf(this.#keys.abilityMods)];
    for (const [index, id] of ABILITY_IDS.entries()) {
      const score = this.#line(scores.length === 6 ? scores[index] : this.#keys[id]);
      // A sign marks a modifier, as a game without scores gives it.
      this.#number(/^[+−–-]\d/.test(score) ? `${id}Mod` : id, id.toUpperCase(), score);
      this.#number(`${id}Mod`, id.toUpperCase(), this.#line(modifiers[index]));
    }
    const skills = this.#text('skillsaves') || this.#text('skills');
    this.creature.skills = bonusesIn(skills).map(({ name, bonus }) => ({
      name: upperFirst(name),
      bonus,
    }));
    if (this.creature.skills.length === 0 || skills.includes('(')) this.#detail('Skills', skills);
  }

  nature(): void {
    const [{ values }, text] = [this.creature, this.#text];
    const rating = text('cr') || text('level');
    values.rating = ratingIn(rating);
    if (values.rating === undefined) this.#detail('Rating', rating);
    const experience = text('xp') || (/\(([\d,.]+) XP/i.exec(rating)?.[1] ?? '');
    this.#number('experience', 'Experience', experience);
    if (values.experience) this.#detail('Experience', experience);
    this.#number('proficiency', 'Proficiency', text('proficiency'));

    const traits = Object.keys(this.#keys)
      .filter((key) => /^trait_\d+$/.test(key))
      .map(text);
    const [, type = '', subtype = ''] =
      /^([^(]*)\(?([^)]*)/.exec(text('type') || mainTrait(traits)) ?? [];
    Object.assign(values, {
      type: capitalize(type.normalize('NFKC').trim().replace(/\.$/, '')),
      subtype: compact([
        subtype,
        text('subtype'),
        ...traits.filter((trait) => trait !== type),
      ]).join(', '),
      size: upperFirst(text('size').toLowerCase()),
      alignment: text('alignment'),
      senses: compact([text('perception'), text('senses')]).join('; '),
      languages: text('languages'),
    });
  }

  defences(): void {
    const immunities = /\bImmunities ([^;]*)/.exec(this.#text('health'))?.[1];
    const keys: Partial<Keys> = { damage_immunities: immunities, ...this.#keys };
    for (const [key, degree] of Object.entries(DEGREES)) {
      const names = listOf(keys[key]).map(this.#line).flatMap(resisted);
      // "Cold 5" is an amount, where the sheet would halve or double.
      const [amounts, whole] = partition(names, (name) => /\d/.test(name));
      this.creature.resistances.push(...whole.map((name) => ({ name, degree })));
      this.#detail(`${degree} to`, amounts.join(', '));
    }
  }

  #passages(value: Yaml | undefined, title: string): Passage[] {
    return listOf(value).flatMap((item) => {
      if (isKeys(item))
        return {
          name: this.#line(item.name).replace(/\.$/, ''),
          text: this.#line(item.desc ?? item.text ?? item.description),
        };
      const passages: Passage[] = [];
      for (const line of compact(this.#line(item).split(/\s*\n\s*/))) {
        const [[, name, text = ''], last] = [NAMED_LINE.exec(line) ?? [], passages.at(-1)];
        if (name && name.split(' ').length <= 8) passages.push({ name: name.trim(), text });
        else if (last) last.text += `\n${line}`;
        else passages.push({ name: title, text: line });
      }
      return passages;
    });
  }

  features(): void {
    for (const [key, list] of Object.entries(LISTS)) {
      for (const { name, text } of this.#passages(
        this.#keys[key],
        upperFirst(key.replace('_', ' ')),
      )) {
        const [, signs, weapon, rest] =
          (/^(?:Melee|Ranged)$/.test(name) && STRIKE.exec(text)) || [];
        if (weapon)
          this.creature.features.push({
            list,
            name: upperFirst(weapon),
            text: `${name} ${signs}${rest}`,
          });
        else if (name || text)
          this.creature.features.push({
            list: text.startsWith('↺') ? 'reactions' : list,
            name,
            text,
          });
      }
    }
    for (const [key, label] of Object.entries(DETAILS))
      this.#detail(label, listOf(this.#keys[key]).map(this.#line).join('\n'));
  }
}

const TYPES =
  /^(?:aberration|animal|astral|beast|celestial|construct|dragon|dream|elemental|ethereal|fey|fiend|fungus|giant|humanoid|monitor|ooze|plant|spirit|undead)$/i;

/** The one of a Pathfinder creature's traits that says what it is. */
export const mainTrait = (traits: string[]): string =>
  traits.find((trait) => TYPES.test(trait)) ?? traits[0] ?? '';

/** The values must be plain text. */
export function readKeyed(keys: Keys, isFifthEdition: boolean): Creature {
  const reader = new KeyReader(keys, isFifthEdition);
  reader.vitals();
  reader.abilities();
  reader.nature();
  reader.defences();
  reader.features();
  return reader.creature;
}
