import { sortBy, uniqBy, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import type { Named } from '#shared/model/entry.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Inquiry } from '#shared/rules/world/inquiry.ts';
import { rowId } from '#shared/values.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { itemSheet, type ItemSheet, type Maker, type Web, webAt } from '../sheets/item.ts';
import { averageRank } from '../spell/caster.ts';
import { resultOf } from '../spell/meaning.ts';
import { fireChance, HELD_LINK, makerFrom, webCosts, webWarnings } from './forge.ts';
import { mustLearn, prospect, whyNoMaker } from './makers.ts';
import { concessions, equivalents, repairs, type Variant, withoutOneEffect } from './variants.ts';

/** The designs to weigh grow with the square of the number of effects. */
const MOST_EFFECTS = 8;

/** A design that this maker can make here, and what it comes to. */
export interface Proposal extends Variant {
  pow: Figure;
  days: Figure;
  chance: Figure;
  karm: Figure;
  /** Why it is among the best. */
  merit?: string;
}

interface Tuning {
  realm?: Named;
  /** What stops the design as it stands. */
  obstacles: string[];
  /** The smallest change that allows it. */
  remedy?: Proposal;
  current?: Proposal;
  /** They do the same in play, and no other that does beats them on all four figures. */
  best: Proposal[];
  /** Each gives up one thing, to cost less. */
  cheaper: Proposal[];
}

interface Workshop {
  actor: Actor;
  maker: Maker;
  realm?: Named;
  sheet: ItemSheet;
  webId: string;
}

function obstaclesTo(web: Web, { actor, sheet, webId }: Workshop): string[] {
  const { charts } = actor.world;
  const within = { ...sheet, webs: { ...sheet.webs, [webId]: web } };
  const broken = webWarnings(web, within, charts, actor.entry.id);
  if (broken.length > 0 || !mustLearn(actor, web)) return broken;
  const [level, rank] = [webCosts(web, charts).CL.value, averageRank(actor, web).value];
  return [
    `Its Casting Level of ${level} is above the rank of ${actor.name} (${rank}), who would have to learn it as a spell first.`,
  ];
}

/** Undefined for a design that something stops. */
function weigh({ web, changes }: Variant, workshop: Workshop): Proposal | undefined {
  const { actor, realm } = workshop;
  if (obstaclesTo(web, workshop).length > 0) return undefined;
  const { days, karm, level } = prospect(actor, web, realm);
  const chance = fireChance(web, HELD_LINK, level);
  const { pow } = webCosts(web, actor.world.charts);
  return days && chance && { web, changes, pow, days, chance, karm };
}

/** Lower is better in each. */
const scores = ({ pow, days, chance, karm }: Proposal): number[] => [
  pow.value,
  days.value,
  -chance.value,
  karm.value,
];

const MERITS = [
  'the cheapest',
  'the quickest to make',
  'the likeliest to fire',
  'the lightest in Karm',
];

/** Names the figures in which it leads, leaving out those in which all are alike. */
function meritOf(proposal: Proposal, front: Proposal[]): string {
  if (front.length === 1) return 'No other is better in any way.';
  const leads = MERITS.filter((_, index) => {
    const all = front.map((one) => scores(one)[index] ?? 0);
    return scores(proposal)[index] === Math.min(...all) && new Set(all).size > 1;
  });
  return leads.length > 0
    ? `${upperFirst(new Intl.ListFormat('en-GB').format(leads))}.`
    : 'A middle way between cost and chance.';
}

/** Of designs with equal figures, the first stays. */
function unbeaten(proposals: Proposal[]): Proposal[] {
  const distinct = uniqBy(proposals, (one) => scores(one).join());
  const beats = (one: Proposal, other: Proposal): boolean =>
    one !== other && scores(one).every((score, index) => score <= (scores(other)[index] ?? 0));
  const front = distinct.filter((one) => !distinct.some((other) => beats(other, one)));
  return sortBy(front, [({ pow }) => pow.value]).map((one) => ({
    ...one,
    merit: meritOf(one, front),
  }));
}

/** The fewest changes win, and among those the one that gives up least. */
function remedyFor(start: Variant, workshop: Workshop): Proposal | undefined {
  const lesser = concessions(start, workshop.actor.world.charts).flat();
  const fewer = withoutOneEffect(start).filter(({ web }) => resultOf(web) === resultOf(start.web));
  const near = [start, ...repairs(start), ...lesser, ...fewer].flatMap((one) =>
    equivalents(one, workshop.maker),
  );
  for (const variant of sortBy(near, [({ changes }) => changes.length])) {
    const proposal = weigh(variant, workshop);
    if (proposal) return proposal;
  }
  return undefined;
}

function tune(web: Web, workshop: Workshop): Tuning {
  const { actor, maker } = workshop;
  const weighAll = (variants: Variant[]): Proposal[] =>
    variants.flatMap((variant) => weigh(variant, workshop) ?? []);
  const start = { web, changes: [] };
  const current = weigh(start, workshop);
  const best = unbeaten(weighAll(equivalents(start, maker)));
  if (current) {
    const firstSteps = concessions(start, actor.world.charts).flatMap((steps) => steps.slice(0, 1));
    const cheaper = sortBy(weighAll(firstSteps), [({ pow }) => -pow.value]);
    return { obstacles: [], current, best, cheaper };
  }
  const broken = obstaclesTo(web, workshop);
  const endless = `${actor.name} would never finish: the POW leaks away, or the casting fails, as fast as the work goes on.`;
  const obstacles = broken.length > 0 ? broken : [endless];
  return { obstacles, remedy: remedyFor(start, workshop), best, cheaper: [] };
}

/** The best designs of a Web for one maker, who makes and uses it in one realm. */
export const tuning: Inquiry<{ webId: string; makerId: number; realmId?: number }, Tuning> = {
  id: 'sicarius.tuning',
  input: z.strictObject({ webId: z.string(), makerId: rowId, realmId: rowId.optional() }),
  answer({ world, actor: item }, { webId, makerId, realmId }) {
    const sheet = world.sheet(item.id, SICARIUS, itemSheet);
    const [web, entry] = [webAt(sheet, webId), world.find(makerId)];
    const where = world.find(realmId ?? item.realmId ?? entry?.realmId);
    const realm = where && { id: where.id, name: where.name };
    const stopped = (why: string): Tuning => ({ realm, obstacles: [why], best: [], cheaper: [] });
    if (!web || Object.keys(web.effects).length === 0) return stopped('It has no effect yet.');
    if (Object.keys(web.effects).length > MOST_EFFECTS)
      return stopped(`Only a Web of up to ${MOST_EFFECTS} effects can be tuned.`);
    if (!entry) return stopped('Its maker is no longer in the campaign.');
    const actor = new Actor(world, entry);
    const unable = whyNoMaker(actor, web);
    if (unable) return stopped(unable);
    const maker = makerFrom(entry.id, entry.name, actor.sheet, world.charts);
    const workshop = { actor, maker, realm, sheet, webId };
    return { realm, ...tune({ ...web, maker, HSR: undefined }, workshop) };
  },
};
