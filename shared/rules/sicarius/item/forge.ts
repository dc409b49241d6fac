import { sumBy, uniq } from 'es-toolkit';
import { countOf, formatNumber } from '../../../text/numbers.ts';
import type { Charts } from '../../chart.ts';
import { type Figure, figure, overridden, sumOf } from '../../figure.ts';
import { Character } from '../character/character.ts';
import { type CharacterSheet, levelOf } from '../character/sheet.ts';
import { areaChart, durationChart, rangeChart } from '../charts.ts';
import { COMPONENT_NAMES, type Effect, EFFECTS, LEVELS_PER_BONUS } from '../components.ts';
import { spellCost } from '../spells.ts';
import { multiWeb, multiWebSpell, web as webRule, webRelease } from '../webs.ts';
import { type ItemSheet, type Maker, type Web, websOf } from './sheet.ts';

/** The Link to a thing that is held or worn. */
export const HELD_LINK = 100;

export interface WebCosts {
  CL: Figure;
  SDM: Figure;
  spellPow: Figure;
  /** A spell in a Multi-Web has none. */
  PCM?: Figure;
  pow: Figure;
}

export function effectsOf(web: Web): Effect[] {
  return Object.keys(web.effects).flatMap((id) => EFFECTS.get(id) ?? []);
}

export function webCosts(web: Web, charts: Charts): WebCosts {
  const {
    CL,
    SDM,
    pow: spellPow,
  } = spellCost(
    effectsOf(web).map(({ id, level }) => ({ label: id, value: level })),
    [
      charts.term(`Range: ${web.range}`, rangeChart, web.range),
      charts.term(`Area: ${web.area}`, areaChart, web.area),
      { label: 'Effect multiplier', value: web.multiplier },
      charts.term(`Duration: ${web.duration}`, durationChart, web.duration),
    ],
  );
  const hanging =
    web.type === 'multi'
      ? multiWebSpell.run({ spellPow: spellPow.value })
      : webRule.run({ ...web, type: web.type, spellPow: spellPow.value });
  return { CL, SDM, spellPow, ...hanging };
}

export function totalPow(sheet: ItemSheet, charts: Charts): Figure {
  const frame = sheet.multi ? Object.values(multiWeb.run(sheet.multi)) : [];
  const terms = [
    ...frame.map(({ label, value }) => ({ label, value })),
    ...websOf(sheet).map(([, web]) => ({
      label: web.name,
      value: webCosts(web, charts).pow.value,
    })),
  ];
  return { ...sumOf('POW to make the item', 'The sum of its parts', terms), section: '8.0912' };
}

export function makerFrom(id: number, name: string, sheet: CharacterSheet, charts: Charts): Maker {
  const character = new Character(sheet, charts);
  const components = COMPONENT_NAMES.map((component) => [
    component,
    { level: levelOf(sheet, component), rank: character.rank(component).value },
  ]);
  return { id, name, SP: character.stats.SP, components: Object.fromEntries(components) };
}

function makerRank(web: Web): Figure | undefined {
  const { maker } = web;
  const used = uniq(effectsOf(web).map((effect) => effect.component));
  if (!maker || used.length === 0) return undefined;
  const terms = used.map((component) => ({
    label: component,
    value: maker.components[component].rank,
  }));
  const mean = Math.floor(sumBy(terms, (term) => term.value) / terms.length);
  return figure(
    'Hung Spell Rank',
    mean,
    `The mean rank of ${maker.name} in the components used`,
    terms,
  );
}

export function hungSpellRank(web: Web): Figure | undefined {
  const made = makerRank(web);
  const typed = web.HSR === undefined ? undefined : figure('Hung Spell Rank', web.HSR, 'Typed in');
  const rank = made ? overridden(made, web.HSR) : typed;
  return rank && { ...rank, section: '8.0912' };
}

export function fireChance(web: Web, link: number, chaos: number | null): Figure | undefined {
  const HSR = hungSpellRank(web)?.value;
  if (HSR === undefined) return undefined;
  return { ...webRelease.run({ HSR, link, chaos }).chance, label: `${web.name} chance` };
}

/** Undefined where charges do not limit the spell. */
export function maxCharges(web: Web): number | undefined {
  if (web.type === 'multi') return undefined;
  if (web.source === 'drain' && web.duration === 'Permanent') return undefined;
  return web.source === 'regenerating' ? web.usesPerDay : 1;
}

export function triggerWidth(web: Web): Figure | undefined {
  const SP = web.maker?.SP;
  if (web.type !== 'area' || SP === undefined) return undefined;
  const terms = { "Maker's SP": SP, 'Extra feet': web.extraFeet };
  return { ...sumOf('Feet across', "The maker's SP + extra feet", terms), section: '8.09121' };
}

function* makerWarnings(web: Web): Generator<string> {
  if (!web.maker) return;
  for (const { id, component, level, bonus } of effectsOf(web)) {
    const held = web.maker.components[component];
    if (bonus === undefined && held.level < level) {
      yield `${id} needs level ${level}; ${web.maker.name} has ${held.level}.`;
    } else if (bonus !== undefined && (held.level === 0 || held.rank < bonus * LEVELS_PER_BONUS)) {
      yield `${id} needs a trained rank of ${level}; ${web.maker.name} has ${held.rank}.`;
    }
  }
}

function* multiWarnings(web: Web, sheet: ItemSheet, charts: Charts): Generator<string> {
  if (web.type !== 'multi') return;
  if (!sheet.multi) {
    yield 'The item has no Multi-Web to hold this spell.';
    return;
  }
  const hung = websOf(sheet)
    .map(([, other]) => other)
    .filter(({ type }) => type === 'multi');
  if (hung.indexOf(web) >= sheet.multi.slots) {
    yield `The Multi-Web has only ${countOf(sheet.multi.slots, 'slot')}.`;
  }
  const { value } = webCosts(web, charts).spellPow;
  if (value > sheet.multi.bank) {
    yield `A casting draws ${formatNumber(value)} POW; the bank holds ${formatNumber(sheet.multi.bank)}.`;
  }
}

export function webWarnings(
  web: Web,
  sheet: ItemSheet,
  charts: Charts,
  holderId?: number,
): string[] {
  const warnings = [...makerWarnings(web), ...multiWarnings(web, sheet, charts)];
  if (web.type === 'personal' && web.maker && web.maker.id !== holderId) {
    warnings.push(`Only ${web.maker.name} can use this personal Web, and does not hold it.`);
  }
  if (web.type !== 'multi' && web.source === 'drain' && web.trigger === 'time') {
    warnings.push('A drain needs a willing user, which a time trigger does not have.');
  }
  return warnings;
}
