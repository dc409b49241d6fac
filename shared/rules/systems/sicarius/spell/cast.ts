import { type Figure, figure } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { CT } from '../charts/play.ts';
import type { Caster } from '../play/actor.ts';
import { earnKarm, karmFigures } from '../play/karm.ts';
import { Purse } from '../play/powSources.ts';
import { Refusal, refusalOf } from '#shared/refusal.ts';
import type { Spell } from './caster.ts';
import { castingChance, type Circumstances, requireCastable, timeOfPulses } from './casting.ts';
import { componentsOf, costOf, foundationOf, isFounded } from '../sheets/spell.ts';
import { guardsOf, requireTargets } from './uses.ts';

export interface Casting {
  chance: Figure;
  pow: Figure;
  /** The POW that a failure costs. */
  wasted: Figure;
  seconds: Figure;
  figures: Figure[];
  /** Books the roll, the POW and the Karm, but not the time or the effect. Gives the margin. */
  cast(dice: Roller): number;
}

/** What a failure leaves of the preparation serves a try that follows at once. */
function keptPreparation({ sheet, world }: Caster, spellId: number): number {
  const { casting } = sheet;
  return casting?.spellId === spellId && Math.abs(world.now - casting.at) <= CT
    ? casting.preparation
    : 0;
}

/** Refuses a spell that cannot be cast now, at any target and however small. */
function requireAble(actor: Caster, { id, name, design }: Spell): void {
  requireCastable(actor.ready(), name, design, id);
  if (!isFounded(design, actor.world.charts))
    throw new Refusal(`${name} needs a cerebral, verbal or action part in its foundation.`);
}

export const whyNotCast = (actor: Caster, spell: Spell): string | undefined =>
  refusalOf(() => requireAble(actor, spell));

/** The spell's design is as it is to be cast, with any smaller dimensions. */
export function planCasting(
  actor: Caster,
  spell: Spell,
  given: Omit<Circumstances, 'against'> & { targets?: WorldEntry[]; source?: WorldEntry },
): Casting {
  const { id, design } = spell;
  const { charts } = actor.world;
  requireAble(actor, spell);
  const { targets = [] } = given;
  requireTargets(design, targets, charts);
  const pow = { ...costOf(design, charts).pow, label: 'POW' };
  const purse = new Purse(actor, given.source);
  purse.require(pow.value);

  const preparation = Math.min(actor.stat('RE'), given.preparation + keptPreparation(actor, id));
  const against = guardsOf(actor.world, targets, actor.entry);
  const { BCC, chance } = castingChance(actor, design, { ...given, preparation, against });
  const seconds = timeOfPulses(
    actor,
    given.preparation + foundationOf(design, charts).AP.value + 1,
  );
  const wasted = figure('POW if it fails', Math.floor(pow.value / 10), 'A tenth of the POW', {
    POW: pow.value,
  });
  return {
    chance,
    pow,
    wasted,
    seconds,
    figures: [chance, BCC, pow, wasted, ...karmFigures(actor, pow.value), seconds],
    cast(dice) {
      const margin = actor.attempt(dice, chance, ...componentsOf(design));
      const left = margin < 0 ? preparation + margin : 0;
      const at = actor.world.now + seconds.value;
      actor.sheet.casting = left > 0 ? { spellId: id, preparation: left, at } : undefined;
      if (left > 0) actor.tell(`${left} points of the preparation are left for another try.`);
      const spent = margin < 0 ? wasted.value : pow.value;
      purse.pay(spent);
      earnKarm(actor, spent, dice);
      return margin;
    },
  };
}
