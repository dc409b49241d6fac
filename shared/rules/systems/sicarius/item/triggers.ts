// Webs that go off by themselves when whoever holds them is wounded.
import { orRefusal, Refusal } from '#shared/refusal.ts';
import type { Deed } from '#shared/rules/world/deed.ts';
import { belongings } from '#shared/rules/world/holding.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { Actor, type Caster, SICARIUS, woundedIn } from '../play/actor.ts';
import { currentOf } from '../play/body.ts';
import { chargeSource, itemSheet, type Web, websOf, woundLimit } from '../sheets/item.ts';
import { isHelpful, needsTarget } from '../spell/uses.ts';
import { HELD_LINK } from './forge.ts';
import { enchantsItself, planRelease, whyNotRelease } from './release.ts';

function isSetOff(web: Web, { character, state }: Caster): boolean {
  const limit = woundLimit(web);
  if (limit === undefined || state === 'dead') return false;
  const left = currentOf(character, 'LIF') ?? 0;
  return 100 * left <= limit * (character.core.LIF?.value ?? 0);
}

/** Call it once for each wound. A Web that fails waits for the next. */
export function setOffWebs(holder: Caster, items: WorldEntry[], dice: Roller): void {
  const { world, entry: user } = holder;
  for (const item of items) {
    const sheet = world.sheet(item.id, SICARIUS, itemSheet);
    for (const [webId, web] of websOf(sheet)) {
      if (!isSetOff(web, holder) || whyNotRelease(world.charts, sheet, web)) continue;
      const tell = (text: string): void => world.tell({ about: item.id, text });
      const isPaidFor = chargeSource(web) === 'drain';
      if (isPaidFor || (needsTarget(web) && !isHelpful(web))) {
        const needs = isPaidFor ? 'if its user is willing to pay' : 'at the target of your choice';
        tell(`The wound sets off ${web.name}. Release it ${needs}.`);
        continue;
      }
      const targets = isHelpful(web) ? [enchantsItself(sheet, web) ? item : user] : [];
      const plan = orRefusal(() =>
        planRelease(world, { item, webId, user, targets, link: HELD_LINK, resisted: false }),
      );
      if (plan instanceof Refusal) tell(`${web.name} stays still. ${plan.message}`);
      else {
        tell(`The wound sets off ${web.name}.`);
        plan.release(dice);
      }
    }
  }
}

/** The same deed, after which the Webs of everyone whom it wounded go off. */
export function withWoundTriggers(deed: Deed): Deed {
  return {
    ...deed,
    plan(scene, given) {
      const [plan, { world }] = [deed.plan(scene, given), scene];
      return {
        ...plan,
        perform(dice) {
          const label = plan.perform(dice);
          for (const id of woundedIn(world)) {
            const holder = new Actor(world, world.get(id));
            setOffWebs(holder, belongings(world, holder.entry), dice);
          }
          return label;
        },
      };
    },
  };
}
