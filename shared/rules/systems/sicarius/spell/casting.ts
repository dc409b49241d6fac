import { weakMemoize } from '#shared/weakMemoize.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { Refusal } from '#shared/refusal.ts';
import { withOdds } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure, listTerms, sumOf, type Term } from '#shared/rules/figure.ts';
import { CT } from '../charts/play.ts';
import { casting } from '../formulas/spells.ts';
import { chaosTerm } from '../formulas/occult.ts';
import type { Caster } from '../play/actor.ts';
import { averageRank, knowledgeOf, relativeLevel, requireArt } from './caster.ts';
import { componentsOf, costOf, type Design } from '../sheets/spell.ts';
import { CombatRules } from '../play/combatRules.ts';

export interface Circumstances {
  link: number;
  foundation: number;
  preparation: number;
  /** What the target does to hinder it. */
  against?: Term[];
  /** Left out, the level where the caster stands. */
  chaos?: number | null;
}

export function castingChance(
  actor: Caster,
  design: Design,
  given: Circumstances,
): Record<'BCC' | 'chance', Figure> {
  const { link, foundation, preparation, against = [], chaos = actor.level } = given;
  const book = casting.run({
    ASR: averageRank(actor, design).value,
    CL: costOf(design, actor.world.charts).CL.value,
    link,
    chaos: chaos ?? 0,
    foundation,
    preparation,
    RE: actor.stat('RE'),
  });
  const terms = book.BCC.terms.flatMap((term) =>
    term.label === 'C/O' ? listTerms(chaosTerm(chaos)) : term,
  );
  const { terms: all } = actor.chanceFrom('', [...terms, ...against], componentsOf(design)[0]);
  const BCC = withOdds({ ...book.BCC, ...sumOf('Base Casting Chance', book.BCC.formula, all) });
  const steps = [{ label: 'BCC', value: BCC.value }, ...book.chance.terms.slice(1)];
  return {
    BCC,
    chance: withOdds({ ...book.chance, ...sumOf('Casting chance', book.chance.formula, steps) }),
  };
}

/** Refuses a spell that is neither in memory nor so easy that it needs no learning. */
export function requireCastable(
  actor: Caster,
  name: string,
  design: Design,
  spellId?: number,
): void {
  requireArt(actor, design);
  const knowledge = knowledgeOf(actor, spellId);
  if (knowledge === 'memorised' || relativeLevel(actor, design).value <= 0) return;
  const remedy = knowledge === 'shelved' ? 'read it from the grimoire' : 'learn it';
  throw new Refusal(`${name} is above the ASR of ${actor.name}, who has to ${remedy} first.`);
}

const combatRulesOf = weakMemoize((charts: Charts) => new CombatRules(charts));

/** The seconds that some AP take outside a fight. */
export function timeOfPulses(actor: Caster, AP: number): Figure {
  const aTurn = combatRulesOf(actor.world.charts).actionsAt(actor.character.core.QIC?.value ?? 0);
  const terms = { AP, 'AP in a CT': aTurn };
  return figure('Seconds', Math.ceil((AP * CT) / aTurn), 'AP × 20 / AP in a CT', terms);
}
