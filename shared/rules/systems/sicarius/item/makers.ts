import { maxBy, sortBy } from 'es-toolkit';
import { z } from 'zod';
import { probabilityAtOrUnder } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { holdsIn } from '#shared/rules/system.ts';
import type { Inquiry } from '#shared/rules/world/inquiry.ts';
import type { Named } from '#shared/model/entry.ts';
import { powFromSleep } from '../formulas/beings.ts';
import { rankKey } from '../character/character.ts';
import { D10_MEAN } from '../formulas/checks.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { reserveOf } from '../play/body.ts';
import { USUAL_SLEEP } from '../sheets/playFields.ts';
import { anomalyChance } from '../play/karm.ts';
import { artistOf, averageRank, knowledgeOf, relativeLevel } from '../spell/caster.ts';
import { castingChance } from '../spell/casting.ts';
import { effectsBeyond, effectsOf } from '../sheets/spell.ts';
import { karm } from '../formulas/spells.ts';
import { webCosts } from './forge.ts';
import { itemSheet, type Web, webAt } from '../sheets/item.ts';

const BLEED = D10_MEAN;
const MOST_DAYS = 10_000_000;
const MOST_WEIGHED = 300;
const MOST_LISTED = 12;
/** A miss this far past the chance is too rare to move the mean. */
const FARTHEST_MISS = 600;

/** The mean days of investing, with those that failed castings add. Undefined if the bleed wins. */
export function expectedDays(cost: number, daily: number, chance: number): number | undefined {
  if (cost <= 0) return 0;
  if (daily < cost && daily <= BLEED) return undefined;
  const net = Math.max(1, daily - BLEED);
  const first = daily >= cost ? 1 : Math.ceil((cost - BLEED) / net);
  let [refilling, nearer] = [0, probabilityAtOrUnder(chance)];
  for (let miss = 1; miss <= FARTHEST_MISS + Math.max(0, -chance); miss++) {
    const within = probabilityAtOrUnder(chance + miss);
    refilling += (within - nearer) * Math.ceil(Math.min(miss, cost) / net);
    nearer = within;
  }
  return first + refilling / probabilityAtOrUnder(chance);
}

export function investingDays(pow: number, daily: number, chance: number): Figure | undefined {
  const days = expectedDays(pow, daily, chance);
  if (days === undefined || days > MOST_DAYS) return undefined;
  const formula = 'POW / (POW a day − a bleed of 5.5), and the days that failed castings add';
  return figure('Expected days', Math.round(days), formula, {
    POW: pow,
    'POW a day': daily,
    'Casting chance': chance,
  });
}

export interface Prospect {
  realm?: Named;
  level: number | null;
  casting: Figure;
  days?: Figure;
  karm: Figure;
  /** That the Karm of hanging it breaks through at their next casting. */
  anomaly: Figure;
}

export interface Candidate extends Named {
  HSR: Figure;
  daily: Figure;
  mustLearn: boolean;
  here: Prospect;
  best?: Prospect;
}

function dailyPow(actor: Actor): Figure {
  const hours = actor.sheet.routine?.sleep ?? USUAL_SLEEP;
  const sleep = powFromSleep(actor.stat('SP'), actor.stat('EN'), hours);
  const normal = actor.normal('POW');
  const terms = {
    [`From ${hours} hours of sleep`]: sleep,
    'All but a tenth of POW': normal - reserveOf(normal),
  };
  return figure('POW a day', Math.min(...Object.values(terms)), 'The lesser of these', terms);
}

export function prospect(actor: Actor, web: Web, realm: Named | undefined): Prospect {
  const { world } = actor;
  const level = realm ? world.level(realm.id) : null;
  const { CL, pow, spellPow } = webCosts(web, world.charts);
  const given = { link: 100, foundation: CL.value, preparation: actor.stat('RE'), chaos: level };
  const { chance } = castingChance(actor, web, given);
  const earned = karm.run({ pow: spellPow.value, chaos: level ?? 0 }).karm;
  return {
    realm: realm && { id: realm.id, name: realm.name },
    level,
    casting: chance,
    days: investingDays(pow.value, dailyPow(actor).value, chance.value),
    karm: earned,
    anomaly: anomalyChance(earned.value),
  };
}

/** Why someone can make no Web of this type, whatever its spell. */
export function whyNoMaker(actor: Actor, { type }: Web): string | undefined {
  const { stats, core } = actor.character;
  if (!core.POW || stats.EN === undefined || stats.RE === undefined)
    return `The sheet of ${actor.name} lacks stats that making a Web needs.`;
  if (actor.state === 'dead') return `${actor.name} is dead.`;
  return type === 'multi' || actor.knows('Web')
    ? undefined
    : `${actor.name} needs the Web skill, or level 20 in Chaos.`;
}

export function mustLearn(actor: Actor, web: Web): boolean {
  const knowledge = knowledgeOf(actor, web.spellId);
  return relativeLevel(actor, web).value > 0 && (!knowledge || knowledge === 'learning');
}

const canMake = (actor: Actor, web: Web): boolean =>
  !whyNoMaker(actor, web) && effectsBeyond(web, artistOf(actor.name, actor.character)).length === 0;

/** Who in the roster could make a Web, where best, in how many days and at what risk. */
export const makers: Inquiry<
  { webId: string },
  { total: number; more: boolean; candidates: Candidate[] }
> = {
  id: 'sicarius.makers',
  input: z.strictObject({ webId: z.string() }),
  answer({ world, actor: item }, { webId }) {
    const web = webAt(world.sheet(item.id, SICARIUS, itemSheet), webId);
    const hardest = web && maxBy(effectsOf(web), ({ level }) => level);
    if (!web || !hardest) return { total: 0, more: false, candidates: [] };

    const ranked = world.best(
      `${SICARIUS}.${rankKey(hardest.component)}`,
      hardest.level,
      MOST_WEIGHED,
    );
    const able = ranked
      .map((entry) => new Actor(world, entry))
      .filter((actor) => canMake(actor, web));
    // More Chaos only ever helps: the casting is likelier and the Karm less.
    const realms = world.all('realm').filter(({ details }) => holdsIn(details, SICARIUS));
    const wildest = maxBy(realms, ({ id }) => world.level(id) ?? 0);
    const candidates = able.map((actor): Candidate => {
      const home = world.find(actor.entry.realmId);
      const better = wildest && (world.level(wildest.id) ?? 0) > (actor.level ?? 0);
      return {
        id: actor.entry.id,
        name: actor.name,
        HSR: { ...averageRank(actor, web), label: 'HSR' },
        daily: dailyPow(actor),
        mustLearn: mustLearn(actor, web),
        here: prospect(actor, web, home),
        best: better ? prospect(actor, web, wildest) : undefined,
      };
    });
    const quickest = sortBy(candidates, [
      'mustLearn',
      ({ here, best = here }) => best.days?.value ?? Infinity,
    ]);
    return {
      total: able.length,
      more: ranked.length === MOST_WEIGHED,
      candidates: quickest.slice(0, MOST_LISTED),
    };
  },
};
