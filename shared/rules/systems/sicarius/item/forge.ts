import { countOf, formatNumber } from '#shared/text/numbers.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure, overridden, sumOf } from '#shared/rules/figure.ts';
import type { Surroundings } from '#shared/rules/system.ts';
import { Character } from '../character/character.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import { artistOf } from '../spell/caster.ts';
import { whyNoEffect } from '../spell/meaning.ts';
import { effectsBeyond, costOf, isPermanent, meanRank } from '../sheets/spell.ts';
import { multiWeb, multiWebSpell, web as webRule, webRelease } from '../formulas/webs.ts';
import {
  chargeSource,
  type ItemSheet,
  type Maker,
  type MultiWeb,
  type Web,
  websOf,
} from '../sheets/item.ts';

/** The Link to an item that is held or worn. */
export const HELD_LINK = 100;

export interface WebCosts {
  CL: Figure;
  SDM: Figure;
  spellPow: Figure;
  /** A spell in a Multi-Web has none. */
  PCM?: Figure;
  pow: Figure;
}

export function webCosts(web: Web, charts: Charts): WebCosts {
  const { CL, SDM, pow: spellPow } = costOf(web, charts);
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
  return { id, SP: character.stats.SP, ...artistOf(name, character) };
}

export function hungSpellRank(web: Web): Figure | undefined {
  const made =
    web.maker && Object.keys(web.effects).length > 0 && meanRank('Hung Spell Rank', web, web.maker);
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
export function maxCharges(web: Web, charts: Charts): number | undefined {
  if (web.type === 'multi') return undefined;
  if (web.source === 'drain' && isPermanent(web, charts)) return undefined;
  return web.source === 'regenerating' ? web.usesPerDay : 1;
}

export function stateName({ state, making }: Web | MultiWeb): string | undefined {
  if (state === 'lost') return 'Lost';
  return making ? 'Being made' : state && 'Only designed';
}

/** Why a Web has no chance to fire until it is made, or made anew. An empty cell still has one. */
export function idleState(web: Web, sheet: ItemSheet, charts: Charts): string | undefined {
  const own = stateName(web);
  if (own) return own;
  if (web.type === 'multi') return sheet.multi ? stateName(sheet.multi) : 'No Multi-Web';
  const refills = web.source === 'cell' || web.source === 'regenerating';
  return !refills && web.chargesSpent >= (maxCharges(web, charts) ?? Infinity)
    ? 'Used up'
    : undefined;
}

/** In the hands of its holder. Undefined for a Web that is idle or has no HSR. */
export function heldChance(
  web: Web,
  sheet: ItemSheet,
  { charts, level }: Surroundings,
): Figure | undefined {
  return idleState(web, sheet, charts) ? undefined : fireChance(web, HELD_LINK, level);
}

export function triggerWidth(web: Web): Figure | undefined {
  const SP = web.maker?.SP;
  if (web.type !== 'area' || SP === undefined) return undefined;
  const terms = { "Maker's SP": SP, 'Extra feet': web.extraFeet };
  return { ...sumOf('Feet across', "The maker's SP + extra feet", terms), section: '8.09121' };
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

/** A Web keeps the name that its maker had then, which serves only once they are gone. */
export function withMakerNamed(web: Web, maker: { name: string } | undefined): Web {
  return web.maker && maker ? { ...web, maker: { ...web.maker, name: maker.name } } : web;
}

export function webWarnings(
  web: Web,
  sheet: ItemSheet,
  charts: Charts,
  holderId?: number,
): string[] {
  const warnings = [
    ...(web.maker ? effectsBeyond(web, web.maker) : []),
    ...multiWarnings(web, sheet, charts),
  ];
  const empty = whyNoEffect(web);
  if (empty) warnings.push(empty);
  if (web.type === 'personal' && web.maker && web.maker.id !== holderId) {
    warnings.push(`Only ${web.maker.name} can use this personal Web, and does not hold it.`);
  }
  if (chargeSource(web) === 'drain' && web.trigger === 'time') {
    warnings.push('A drain needs a willing user, which a time trigger does not have.');
  }
  return warnings;
}
