import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { askChoice, askEntry, askNumber } from '#shared/rules/world/questions.ts';
import { CT } from '../charts/play.ts';
import { shield } from '../formulas/occult.ts';
import { Actor } from '../play/actor.ts';
import { FIELD_NAMES } from '../sheets/playFields.ts';
import { askLink, establishLink, LINKED_KINDS } from '../play/links.ts';
import { knowing, powCost } from '../play/questions.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { focusBonus } from '../formulas/occultEffects.ts';
import { occultDeed } from './groups.ts';

const MINUTE = 60;

const meditate = occultDeed({
  id: 'sicarius.meditate',
  title: 'Meditate',
  about:
    'After 15 minutes of calm and 1d100 of trance, half the margin helps the next 1d10 actions in one field, for up to a day.',
  offered: knowing('Meditate'),
  questions: { field: askChoice('On', FIELD_NAMES) },
  plan(scene, { field }) {
    const { world } = scene;
    const actor = Actor.in(scene).ready('Meditate');
    const chance = actor.chance('Meditate');
    return {
      figures: [chance],
      perform(dice) {
        const margin = actor.attempt(dice, chance, 'Meditate');
        world.pass(15 * MINUTE);
        if (margin < 0) {
          actor.payForFailure(dice);
          return `${actor.name} fails to meditate`;
        }
        world.pass(MINUTE * dice.roll('Minutes', 100));
        const bonus = focusBonus.run({ margin, cloak: 0 }).bonus.value;
        const actions = dice.roll('Actions', 10);
        actor.sheet.meditation = { field, bonus, actions, until: world.now + world.passed + DAY };
        actor.tell(`Has +${bonus} on the next ${countOf(actions, 'action')}: ${field}.`);
        return `${actor.name} meditates`;
      },
    };
  },
});

const deepenLink = occultDeed({
  id: 'sicarius.link',
  title: 'Deepen a Link',
  about:
    'Each half hour takes a Meditate roll, a Link roll and 1d10 POW, and adds 1 to the Link if both succeed.',
  crossesRealms: true,
  offered: knowing('Link'),
  questions: {
    target: askEntry('To', LINKED_KINDS),
    link: askLink(),
    sittings: askNumber('Half hours', 1, 48, 1),
  },
  plan(scene, { target, link, sittings }) {
    const actor = Actor.in(scene).ready('Link', 10);
    if (link < 1) throw new Refusal('It takes a Link of at least 1 to deepen it.');
    if (link === 100) throw new Refusal('The Link is 100 already.');
    const chances = (): [calm: Figure, reach: Figure] => [
      actor.chance('Meditate'),
      actor.chance('Link'),
    ];
    return {
      figures: chances(),
      perform(dice) {
        let [reached, pow] = [link, 0];
        for (let left = sittings; left > 0 && reached < 100 && pow + 10 <= actor.pow; left--) {
          const [calm, reach] = chances();
          if (actor.roll(dice, calm, 'Meditate') >= 0 && actor.roll(dice, reach, 'Link') >= 0)
            reached++;
          pow += dice.roll('POW', 10);
          scene.world.pass(30 * MINUTE);
        }
        actor.spend(pow);
        if (reached > link) establishLink(actor, target, reached);
        actor.tell(
          `The Link to ${target.name} ${reached > link ? 'rises to' : 'stays at'} ${reached}.`,
        );
        return `${actor.name} dwells on ${target.name}`;
      },
    };
  },
});

const raiseShield = occultDeed({
  id: 'sicarius.shield',
  title: 'Raise a Shield',
  about:
    'It hides the aura for a day, and absorbs a fifth of the extra POW, fading by 1d10 an hour.',
  offered: knowing('Shield'),
  questions: {
    target: askEntry('Around', CHARACTERS, ({ actor }) => actor),
    extra: askNumber('Extra POW', 0, 1_000_000, 50),
  },
  plan(scene, { target: entry, extra }) {
    const { world } = scene;
    const target = new Actor(world, entry);
    const pow = powCost({ MAS: target.stat('MAS'), Extra: extra });
    const actor = Actor.in(scene).ready('Shield', pow.value);
    const chance = actor.chance('Shield');
    const { absorbs } = shield.run({ MAS: target.stat('MAS'), pow: pow.value });
    return {
      figures: [chance, pow, absorbs],
      warnings: target.sheet.shield
        ? [`It takes the place of the Shield that ${target.name} has.`]
        : [],
      perform(dice) {
        world.pass(CT);
        if (actor.failsAt(dice, chance, 'Shield')) return `${actor.name} fails to raise a Shield`;
        actor.spend(pow.value);
        target.sheet.shield = { absorbs: absorbs.value, until: world.now + CT + DAY };
        target.tell('Is shielded.', absorbs);
        return `${actor.name} raises a Shield${entry === actor.entry ? '' : ` around ${target.name}`}`;
      },
    };
  },
});

export const mindDeeds = [meditate, deepenLink, raiseShield];
