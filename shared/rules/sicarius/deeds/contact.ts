// The occult skills that reach another mind.
import { formatNumber } from '../../../text/numbers.ts';
import { type Figure, listTerms, type Term } from '../../figure.ts';
import { type Deed, defineDeed } from '../../world/deed.ts';
import { askChoice, askFlag, askIf, askNumber } from '../../world/questions.ts';
import type { Roller } from '../../world/roller.ts';
import type { Thing } from '../../world/world.ts';
import { linkTerm, psiDamage, rollPsiCost } from '../occult.ts';
import { Actor } from '../play/actor.ts';
import { CT, losePow } from '../play/body.ts';
import { OPENING_POW, planChannel } from '../play/channelling.ts';
import { hindrances, layOn } from '../play/lasting.ts';
import { askLink, together } from '../play/links.ts';
import { askTarget, knowing } from './common.ts';
import { OCCULT } from './mind.ts';
import { burn as burnRule } from '../workings.ts';

const psiAssault = defineDeed({
  id: 'sicarius.psiAssault',
  title: 'PSI Assault',
  group: OCCULT,
  about:
    'Within SP feet or through a Channel. It does twice the margin, ignores armour, and costs half the margin or at least 20 POW.',
  subject: 'character',
  offered: knowing('PSI Assault'),
  questions: {
    target: askTarget,
    pool: askChoice('Against their', ['POW', 'LIF']),
    link: askLink(),
  },
  plan(scene, { target: thing, pool, link }) {
    const [actor, target] = [
      Actor.in(scene).ready('PSI Assault', 1),
      new Actor(scene.world, thing).alive(),
    ];
    const SP = target.stat('SP');
    const chance = actor.chance('PSI Assault', [
      ...listTerms({ ...linkTerm(link), [`Target SP ${SP}`]: 50 - SP }),
      ...hindrances(target.sheet, 'guard'),
    ]);
    return {
      figures: [chance],
      perform(dice) {
        const margin = actor.attempt(dice, chance, 'PSI Assault');
        actor.spend(rollPsiCost(margin, dice));
        if (margin < 0) return `${actor.name} fails to assault ${target.name}`;
        target.suffer(psiDamage(margin).value, pool === 'LIF' ? 'flesh' : 'POW');
        if (target.state === 'conscious' && dice.infinite('Senses the attacker') <= SP)
          target.tell('Knows who attacked.');
        return `${actor.name} assaults the mind of ${target.name}`;
      },
    };
  },
});

const grip = (actor: Actor): Figure => {
  const terms = { SP: actor.stat('SP'), SR: actor.character.rank('Mind Grapple').value };
  return {
    ...actor.chanceFrom(`Grip of ${actor.name}`, terms, 'Mind Grapple'),
    probability: undefined,
  };
};

const mindGrapple = defineDeed({
  id: 'sicarius.mindGrapple',
  title: 'Mind Grapple',
  group: OCCULT,
  about:
    'After contact, each CT is a contest of SP + SR that costs both 1d10 POW. The hold lasts while the attacker wins.',
  subject: 'character',
  offered: knowing('Mind Grapple'),
  questions: {
    target: askTarget,
    link: askLink(),
    turns: askNumber('Hold for CT, at most', 1, 1000, 1),
    gripping: askFlag('Contact is already made'),
  },
  plan(scene, { target: thing, link, turns, gripping }) {
    const { world } = scene;
    const [actor, target] = [
      Actor.in(scene).ready('Mind Grapple', 1),
      new Actor(world, thing).alive(),
    ];
    const chance = actor.chance('Mind Grapple', [
      ...listTerms(linkTerm(link)),
      ...hindrances(target.sheet, 'guard'),
    ]);
    const [mine, theirs] = [grip(actor), grip(target)];
    return {
      figures: gripping ? [mine, theirs] : [chance, mine, theirs],
      perform(dice) {
        if (!gripping && actor.attempt(dice, chance, 'Mind Grapple') < 0) {
          actor.payForFailure(dice);
          return `${actor.name} fails to reach the mind of ${target.name}`;
        }
        const paid = { mine: 0, theirs: 0, turns: 0 };
        let lost = false;
        while (paid.turns < turns && paid.mine < actor.pow && paid.theirs < target.pow) {
          lost =
            mine.value - dice.infinite(actor.name) <= theirs.value - dice.infinite(target.name);
          if (lost) break;
          paid.mine += dice.roll(`POW of ${actor.name}`, 10);
          paid.theirs += dice.roll(`POW of ${target.name}`, 10);
          paid.turns++;
        }
        actor.spend(paid.mine);
        target.spend(paid.theirs);
        if (paid.turns > 0) target.tell(`Is held for ${paid.turns} CT.`);
        if (lost)
          target.raise(`Wins the contest, and can break off or hold ${actor.name} in turn.`);
        world.pass(CT * (paid.turns + +lost));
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
  layOn(target.sheet, 'Stunned', {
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

const channel = defineDeed({
  id: 'sicarius.channel',
  title: 'Channel',
  group: OCCULT,
  about: `Opens a path for speech and POW. It costs ${OPENING_POW}, then 1 a CT, and carries up to 5 × the margin at 1.5 for 1.`,
  subject: 'character',
  crossesRealms: true,
  offered: knowing('Channel'),
  questions: {
    target: askTarget,
    link: askLink(),
    wanted: askNumber('POW to send', 0, 1_000_000),
    turns: askNumber('CT kept open', 0, 100_000),
    seen: askFlag('They are in sight', ({ world, actor }, { target }) =>
      together(world, actor, target as Thing),
    ),
    blocks: askIf(
      ({ world }, { target }) => new Actor(world, target as Thing).knows('Channel'),
      askFlag('They try to block it'),
    ),
  },
  plan(scene, { target: thing, turns, blocks, ...given }) {
    const [actor, target] = [Actor.in(scene), new Actor(scene.world, thing).alive()];
    const plan = planChannel(actor.ready('Channel', OPENING_POW + turns + 1), thing, given);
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

export const contactDeeds: Deed[] = [psiAssault, mindGrapple, channel];
