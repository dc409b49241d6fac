// The occult skills that reach another mind.
import { formatNumber } from '#shared/text/numbers.ts';
import type { Figure, Term } from '#shared/rules/figure.ts';
import { askChoice, askFlag, askIf, askNumber, type Scene } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { CT } from '../charts/play.ts';
import { Actor } from '../play/actor.ts';
import { losePow } from '../play/body.ts';
import { OPENING_POW, planChannel } from '../play/channelling.ts';
import { addEffect } from '../play/lastingEffects.ts';
import { askLink, together } from '../play/links.ts';
import {
  ASSAULT,
  assault,
  assaultChance,
  type Contact,
  contestMinds,
  GRAPPLE,
  gripOf,
  reachChance,
  reachMind,
} from '../play/minds.ts';
import { askTarget, knowing } from '../play/questions.ts';
import { burn as burnRule } from '../formulas/occultEffects.ts';
import { occultDeed } from './groups.ts';

function contactIn(scene: Scene, skill: string, target: WorldEntry, link: number): Contact {
  const actor = Actor.in(scene).ready(skill, 1);
  return { actor, target: new Actor(scene.world, target).alive(), link };
}

const psiAssault = occultDeed({
  id: 'sicarius.psiAssault',
  title: 'PSI Assault',
  about:
    'Within SP feet or through a Channel. It does twice the margin, ignores armour, and costs half the margin or at least 20 POW.',
  offered: knowing(ASSAULT),
  questions: {
    target: askTarget,
    pool: askChoice('Against their', ['POW', 'LIF'] as const),
    link: askLink(),
  },
  plan(scene, { target: entry, pool, link }) {
    const contact = contactIn(scene, ASSAULT, entry, link);
    const { actor, target } = contact;
    return {
      figures: [assaultChance(contact)],
      perform(dice) {
        if (!assault(contact, pool, dice)) return `${actor.name} fails to assault ${target.name}`;
        // Only for an attacker who is unseen, so a fight has no such roll.
        if (
          target.state === 'conscious' &&
          dice.infinite('Senses the attacker') <= target.stat('SP')
        )
          target.tell('Knows who attacked.');
        return `${actor.name} assaults the mind of ${target.name}`;
      },
    };
  },
});

const mindGrapple = occultDeed({
  id: 'sicarius.mindGrapple',
  title: 'Mind Grapple',
  about:
    'After contact, each CT is a contest of SP + SR that costs both 1d10 POW. The hold lasts while the attacker wins.',
  offered: knowing(GRAPPLE),
  questions: {
    target: askTarget,
    link: askLink(),
    turns: askNumber('Hold for CT, at most', 1, 1000, 1),
    gripping: askFlag('Contact is already made'),
  },
  plan(scene, { target: entry, link, turns, gripping }) {
    const contact = contactIn(scene, GRAPPLE, entry, link);
    const { actor, target } = contact;
    const sides = [actor, target];
    return {
      figures: [...(gripping ? [] : [reachChance(contact)]), ...sides.map(gripOf)],
      perform(dice) {
        if (!gripping && !reachMind(contact, dice))
          return `${actor.name} fails to reach the mind of ${target.name}`;
        let held = 0;
        while (held < turns) {
          scene.world.pass(CT);
          if (contestMinds(actor, target, dice) <= 0) {
            target.askRuling(`Wins the contest, and can break off or hold ${actor.name} in turn.`);
            break;
          }
          held++;
          if (sides.some(({ state }) => state !== 'conscious')) break;
        }
        if (held > 0) target.tell(`Is held for ${held} CT.`);
        return `${actor.name} grapples with the mind of ${target.name}`;
      },
    };
  },
});

/** POW that is still held above normal counts toward a burn, so several senders add up. */
function burnChance(target: Actor, sent: number): Figure {
  const POW = target.normal('POW');
  return burnRule.run({ received: sent + Math.max(0, target.pow - POW), POW }).chance;
}

function receive(target: Actor, sent: number, dice: Roller): void {
  const burn = burnChance(target, sent);
  const burnt = burn.value > 0 ? burn.value - dice.infinite('Burn') : -1;
  if (burnt < 0) {
    losePow(target.character, -sent);
    return target.tell(`Receives ${formatNumber(sent)} POW and has ${formatNumber(target.pow)}.`);
  }
  target.tell('Is burnt, and receives none of it.', burn);
  target.suffer(burnt, 'POW', false);
  if (dice.infinite('Stun') > burnt) return;
  const turns = dice.roll('CT stunned', 10, 2);
  addEffect(target.sheet, 'Stunned', {
    name: 'Stunned',
    until: target.world.now + target.world.passed + CT * turns,
  });
  target.tell(`Is stunned for ${turns} CT.`);
}

function block(target: Actor, dice: Roller): Term[] {
  const margin = target.attempt(dice, { ...target.chance('Channel'), label: 'Block' }, 'Channel');
  target.spend(dice.roll('POW for the block', 10));
  return margin > 0 ? [{ label: 'Blocked', value: -2 * margin }] : [];
}

const channel = occultDeed({
  id: 'sicarius.channel',
  title: 'Channel',
  about: `Opens a path for speech and POW. It costs ${OPENING_POW}, then 1 a CT, and carries up to 5 × the margin at 1.5 for 1.`,
  crossesRealms: true,
  offered: knowing('Channel'),
  questions: {
    target: askTarget,
    link: askLink(),
    wanted: askNumber('POW to send', 0, 1_000_000),
    turns: askNumber('CT kept open', 0, 100_000),
    seen: askFlag('They are in sight', ({ world, actor }, { target }) =>
      together(world, actor, target as WorldEntry),
    ),
    blocks: askIf(
      ({ world }, { target }) => new Actor(world, target as WorldEntry).knows('Channel'),
      askFlag('They try to block it'),
    ),
  },
  plan(scene, { target: entry, turns, blocks, ...given }) {
    const [actor, target] = [Actor.in(scene), new Actor(scene.world, entry).alive()];
    const plan = planChannel(actor.ready('Channel', OPENING_POW + turns + 1), entry, given);
    const burn = given.wanted > 0 ? burnChance(target, given.wanted) : undefined;
    if (blocks) target.ready('Channel');
    return {
      figures: [
        plan.chance,
        ...(blocks ? [{ ...target.chance('Channel'), label: 'Block' }] : []),
        ...(burn && burn.value > 0 ? [burn] : []),
      ],
      perform(dice) {
        const sent = plan.open(dice, blocks ? block(target, dice) : []);
        if (sent === undefined) return `${actor.name} fails to channel to ${target.name}`;
        if (sent > 0) receive(target, sent, dice);
        const kept = Math.min(turns, actor.pow - 1);
        actor.spend(kept);
        scene.world.pass(CT * kept);
        return `${actor.name} channels to ${target.name}`;
      },
    };
  },
});

export const contactDeeds = [psiAssault, mindGrapple, channel];
