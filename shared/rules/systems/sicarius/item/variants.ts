// The designs near a Web: those that do the same by other means, and those that give something up.
import { omit, range, sortBy, uniq } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { countOf } from '#shared/text/numbers.ts';
import { COMPONENT_NAMES } from '../charts/components.ts';
import { chargeSource, type Web } from '../sheets/item.ts';
import { type Artist, componentsOf, DIMENSIONS, effectSet, effectsOf } from '../sheets/spell.ts';
import { equivalentsOf, leastMultiplier, resultOf } from '../spell/meaning.ts';
import { keysOf } from '#shared/values.ts';

export interface Variant {
  web: Web;
  /** How it differs from the first design, each in a sentence. */
  changes: string[];
}

function changed({ web, changes }: Variant, change: string, values: Partial<Web>): Variant {
  // With other effects, it is no longer the spell that its maker may have learned.
  const base = values.effects ? omit(web, ['spellId']) : web;
  return { web: { ...base, ...values } as Web, changes: [...changes, change] };
}

function swapped(from: Variant, change: string, out: string, into?: string): Variant {
  const kept = Object.keys(from.web.effects).filter((id) => id !== out);
  return changed(from, change, { effects: effectSet(into ? [...kept, into] : kept) });
}

/** HSR is the mean rank of the components used, so a Sense in a strong one lifts it for 1 CL. */
function withSenses(from: Variant, { name, components }: Artist): Variant[] {
  const used = componentsOf(from.web);
  const spare = COMPONENT_NAMES.filter((one) => components[one].level > 0 && !used.includes(one));
  const senses = spare
    .toSorted((one, other) => components[other].rank - components[one].rank)
    .map((one) => `${one}: Sense`);
  return range(1, senses.length + 1).map((count) => {
    const added = senses.slice(0, count);
    const change = `Add ${added.join(' and ')}, so that more of the skill of ${name} counts.`;
    return changed(from, change, { effects: { ...from.web.effects, ...effectSet(added) } });
  });
}

function withoutSenses(from: Variant): Variant[] {
  const ids = Object.keys(from.web.effects);
  const senses = ids.filter((id) => id.endsWith(': Sense'));
  if (resultOf(from.web) === 'story' || [0, ids.length].includes(senses.length)) return [];
  const effects = effectSet(ids.filter((id) => !senses.includes(id)));
  return [changed(from, `Leave out ${senses.join(' and ')}.`, { effects })];
}

/** Designs that do the same in play, the given one first. */
export function equivalents(from: Variant, maker: Artist): Variant[] {
  const use = resultOf(from.web);
  const bare = [from, ...withoutSenses(from)];
  const swaps = bare.flatMap((one) =>
    Object.keys(one.web.effects).flatMap((id) =>
      equivalentsOf(id, use)
        .filter((other) => other !== id)
        .map((other) => swapped(one, `Use ${other} in place of ${id}.`, id, other)),
    ),
  );
  const all = [...bare, ...swaps];
  return [...all, ...all.flatMap((one) => withSenses(one, maker))].filter(
    ({ web }) => resultOf(web) === use,
  );
}

/** One less, half, and the least. */
const stepsDown = (value: number, least: number): number[] =>
  uniq([value - 1, Math.floor(value / 2), least]).filter((step) => step >= least && step < value);

function sourceLadder(from: Variant): Variant[] {
  const sources = {
    cell: 'Hold one charge, which is refilled by channelling.',
    single: 'Work only once.',
  };
  const source = chargeSource(from.web);
  if (source !== 'regenerating' && source !== 'cell') return [];
  return keysOf(sources)
    .filter((other) => other !== source)
    .map((other) => changed(from, sources[other], { source: other }));
}

function bonusLadders(from: Variant): Variant[][] {
  return effectsOf(from.web).map(({ id, component, bonus = 0 }) =>
    range(Math.max(0, bonus - 1), 0, -1).map((less) =>
      swapped(from, `Give +${less} in place of +${bonus}.`, id, `${component}: Bonus +${less}`),
    ),
  );
}

function dimensionLadders(from: Variant, charts: Charts): Variant[][] {
  return keysOf(DIMENSIONS).map((part) => {
    const factor = (row: string): number => charts.cell(DIMENSIONS[part], row).value;
    const smaller = charts
      .rows(DIMENSIONS[part])
      .filter((row) => factor(row) < factor(from.web[part]));
    return smaller
      .toSorted((one, other) => factor(other) - factor(one))
      .map((row) => changed(from, `Cut its ${part} to “${row}”.`, { [part]: row }));
  });
}

/** For each thing that the Web could give up, the steps from the least loss to the greatest. */
export function concessions(from: Variant, charts: Charts): Variant[][] {
  const { web } = from;
  const uses = chargeSource(web) === 'regenerating' ? web.usesPerDay : 1;
  const leastEM = Math.max(1, leastMultiplier(resultOf(web)));
  const ladders = [
    stepsDown(uses, 1).map((usesPerDay) =>
      changed(from, `Hold ${countOf(usesPerDay, 'use')} a day.`, { usesPerDay }),
    ),
    sourceLadder(from),
    stepsDown(web.multiplier, leastEM).map((multiplier) =>
      changed(from, `Weaken it to an effect multiplier of ${multiplier}.`, { multiplier }),
    ),
    ...bonusLadders(from),
    ...dimensionLadders(from, charts),
  ];
  return ladders.filter((steps) => steps.length > 0);
}

/** Changes that lose nothing, for a design that could not work as it stands. */
export function repairs(from: Variant): Variant[] {
  const { web } = from;
  const multiplier = leastMultiplier(resultOf(web));
  return [
    web.multiplier < multiplier &&
      changed(from, `Raise its effect multiplier to ${multiplier}.`, { multiplier }),
    web.source === 'drain' && changed(from, 'Give it a charge of its own.', { source: 'single' }),
  ].filter((variant) => variant !== false);
}

/** The hardest goes first. */
export function withoutOneEffect(from: Variant): Variant[] {
  const ids = sortBy(effectsOf(from.web), [({ level }) => -level]).map(({ id }) => id);
  return ids.length < 2 ? [] : ids.map((id) => swapped(from, `Leave out ${id}.`, id));
}
