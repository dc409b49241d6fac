import { type Figure, figure } from '../../figure.ts';
import type { Roller } from '../../world/roller.ts';
import type { Thing } from '../../world/world.ts';
import type { Caster } from '../play/actor.ts';
import { CT } from '../play/body.ts';
import { earnKarm, karmFigures } from '../play/karm.ts';
import { Purse } from '../play/sources.ts';
import { Refusal } from '../../../refusal.ts';
import type { Spell } from './caster.ts';
import { castingChance, type Circumstances, requireCastable, timeOfPulses } from './casting.ts';
import { componentsOf, costOf, foundationOf, isFounded } from './design.ts';

export interface Casting {
  chance: Figure;
  pow: Figure;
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

/** The spell's design is as it is to be cast, with any smaller dimensions. */
export function planCasting(
  actor: Caster,
  spell: Spell,
  given: Circumstances & { source?: Thing },
): Casting {
  const { id, name, design } = spell;
  const { charts } = actor.world;
  requireCastable(actor.ready(), name, design, id);
  if (!isFounded(design, charts))
    throw new Refusal(`${name} needs a cerebral, verbal or action part in its foundation.`);
  const pow = { ...costOf(design, charts).pow, label: 'POW' };
  const purse = new Purse(actor, given.source);
  purse.require(pow.value);

  const preparation = Math.min(actor.stat('RE'), given.preparation + keptPreparation(actor, id));
  const { BCC, chance } = castingChance(actor, design, { ...given, preparation });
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
