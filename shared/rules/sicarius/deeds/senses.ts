import { sumBy } from 'es-toolkit';
import { CHARACTERS } from '../../../model/kinds.ts';
import { Refusal } from '../../../refusal.ts';
import { type Figure, figure, type Term } from '../../figure.ts';
import { type Deed, defineDeed, type Plan } from '../../world/deed.ts';
import {
  askChoice,
  askEntry,
  askFlag,
  askNumber,
  askOptionalEntry,
} from '../../world/questions.ts';
import type { Roller } from '../../world/roller.ts';
import type { Thing } from '../../world/world.ts';
import { conditionOf } from '../character/condition.ts';
import { linkTerm } from '../occult.ts';
import { Actor } from '../play/actor.ts';
import { birthLevel } from '../play/bloodline.ts';
import { CT } from '../play/body.ts';
import { listTerms } from '../play/chances.ts';
import { hindrances, layOn } from '../play/lasting.ts';
import { askLink, establishLink, LINKED_KINDS } from '../play/links.ts';
import { natureOf } from '../realm.ts';
import { askDifficulty, knowing } from './common.ts';
import { feelReach, focusBonus } from '../workings.ts';

const group = 'Occult senses';
const SENSE_CHAOS = 'Sense Chaos';
const AURA_POW = 10;

interface Sensing {
  skill: string;
  chance: Figure;
  /** As in "Mara reads the aura of Tam". */
  deed: string;
  figures?: Figure[];
  /** Books a success, and gives its cost in POW. */
  succeed(margin: number, dice: Roller): number;
}

function sensing(actor: Actor, { skill, chance, deed, figures = [], succeed }: Sensing): Plan {
  return {
    figures: [chance, ...figures],
    perform(dice) {
      const margin = actor.attempt(dice, chance, skill);
      if (margin < 0) actor.payForFailure(dice);
      else actor.spend(succeed(margin, dice));
      return margin < 0 ? `${actor.name} fails at ${skill}` : `${actor.name} ${deed}`;
    },
  };
}

function turnsOf(actor: Actor, skill: string, part: 1 | 2): Figure {
  const SR = actor.character.rank(skill).value;
  return figure(
    'Lasts, in CT',
    Math.max(1, Math.floor(SR / part)),
    part === 1 ? 'The rank' : 'Half the rank',
    { SR },
  );
}

function readAura(actor: Actor, skill: string, thing: Thing | undefined, terms: Term[]): Plan {
  const { world } = actor.ready(skill, AURA_POW);
  const target = thing && new Actor(world, thing);
  const lasts = turnsOf(actor, skill, 1);
  return sensing(actor, {
    skill,
    chance: actor.chance(skill, [...terms, ...(target ? hindrances(target.sheet, 'cloak') : [])]),
    deed: target ? `reads the aura of ${target.name}` : 'reads the auras nearby',
    figures: [lasts],
    succeed() {
      layOn(actor.sheet, skill, { name: skill, until: world.now + CT * lasts.value });
      if (target?.sheet.shield) target.tell('Shows nothing but a Shield.');
      else if (target) {
        const nature = natureOf(birthLevel(world, target.thing));
        const signs = [
          nature ? `a creature of ${nature.side}` : 'of neither Chaos nor Order',
          ...conditionOf(target.character),
          ...Object.values(target.sheet.lasting ?? {}).map(({ name }) => `under ${name}`),
        ];
        target.tell(`Is ${signs.join('; ')}.`);
      }
      return AURA_POW;
    },
  });
}

const CONTACT = { 'In sight': 0, Touching: 20, Unseen: -30, 'Behind metal': -50 };

const senseAura = defineDeed({
  id: 'sicarius.senseAura',
  title: 'Sense Aura',
  group,
  about: 'Within SP feet, for 10 POW. The margin says how much is learned.',
  subject: 'character',
  offered: knowing('Sense Aura'),
  questions: {
    target: askOptionalEntry('Of', CHARACTERS),
    contact: askChoice('They are', Object.keys(CONTACT) as (keyof typeof CONTACT)[]),
  },
  plan: (scene, { target, contact }) =>
    readAura(Actor.in(scene), 'Sense Aura', target, listTerms({ [contact]: CONTACT[contact] })),
});

const seeAura = defineDeed({
  id: 'sicarius.seeAura',
  title: 'See Aura',
  group,
  about: 'Of someone in sight, for 10 POW, at −1 for each foot.',
  subject: 'character',
  offered: knowing('See Aura'),
  questions: {
    target: askOptionalEntry('Of', CHARACTERS),
    feet: askNumber('Feet away', 0, 10_000, 5),
    metal: askFlag('Cased in metal'),
  },
  plan: (scene, { target, feet, metal }) =>
    readAura(
      Actor.in(scene),
      'See Aura',
      target,
      listTerms({ Distance: -feet, Metal: metal ? -50 : 0 }),
    ),
});

const cloakAura = defineDeed({
  id: 'sicarius.cloakAura',
  title: 'Cloak Aura',
  group,
  about:
    'For 2d10 POW, the margin comes off every reading of the aura, and off an opponent’s Intuition.',
  subject: 'character',
  offered: knowing('Cloak Aura'),
  questions: {},
  plan(scene) {
    const actor = Actor.in(scene).ready('Cloak Aura', 2);
    const lasts = turnsOf(actor, 'Cloak Aura', 2);
    return sensing(actor, {
      skill: 'Cloak Aura',
      chance: actor.chance('Cloak Aura'),
      deed: 'cloaks their aura',
      figures: [lasts],
      succeed(cloak, dice) {
        layOn(actor.sheet, 'Cloak Aura', {
          name: `Cloak Aura (${cloak})`,
          cloak,
          until: scene.world.now + CT * lasts.value,
        });
        return dice.roll('POW', 10, 2);
      },
    });
  },
});

const intuition = defineDeed({
  id: 'sicarius.intuition',
  title: 'Intuition',
  group,
  about: 'For 20 + 2d10 POW, half the margin helps every action of the next CT.',
  subject: 'character',
  offered: knowing(SENSE_CHAOS),
  questions: { opponent: askOptionalEntry('Against', CHARACTERS) },
  plan(scene, { opponent }) {
    const actor = Actor.in(scene).ready(SENSE_CHAOS, 22);
    const cloaks = opponent ? hindrances(new Actor(scene.world, opponent).sheet, 'cloak') : [];
    return sensing(actor, {
      skill: SENSE_CHAOS,
      chance: actor.chance(SENSE_CHAOS),
      deed: 'acts on Intuition',
      succeed(margin, dice) {
        const { bonus: result } = focusBonus.run({
          margin,
          cloak: -sumBy(cloaks, ({ value }) => value),
        });
        const bonus = result.value;
        layOn(actor.sheet, 'Intuition', {
          name: `Intuition (+${bonus})`,
          bonus,
          until: scene.world.now + CT,
        });
        actor.tell('Has a bonus for one CT.', result);
        return 20 + dice.roll('POW', 10, 2);
      },
    });
  },
});

const farSight = defineDeed({
  id: 'sicarius.farSight',
  title: 'Far Sight',
  group,
  about: 'For 2d10 POW and 1d10 CT. The greater the margin, the truer the vision.',
  subject: 'character',
  offered: knowing(SENSE_CHAOS),
  questions: {
    target: askEntry('Of', LINKED_KINDS),
    link: askLink(),
    difficulty: askDifficulty,
  },
  plan(scene, { target, link, difficulty }) {
    const actor = Actor.in(scene).ready(SENSE_CHAOS, 2);
    return sensing(actor, {
      skill: SENSE_CHAOS,
      chance: actor.chance(SENSE_CHAOS, { ...linkTerm(link), DF: difficulty }),
      deed: `has a vision of ${target.name}`,
      succeed(_, dice) {
        const place = scene.world.find(target.placeId);
        if (place)
          scene.world.tell({
            about: target.id,
            text: `Is ${CHARACTERS.includes(place.kind) ? 'with' : 'in'} ${place.name}.`,
          });
        scene.world.pass(CT * dice.roll('CT', 10));
        return dice.roll('POW', 10, 2);
      },
    });
  },
});

const feel = defineDeed({
  id: 'sicarius.feel',
  title: 'Feel a working',
  group,
  about:
    'Within 3 × SP feet, for 1d10 POW. Each 10 POW more adds SP feet, or SP days into the past.',
  subject: 'character',
  offered: knowing(SENSE_CHAOS),
  questions: {
    worker: askOptionalEntry('Worked by', CHARACTERS),
    working: askNumber('Margin of the working', 0, 10_000),
    feet: askNumber('Feet away', 0, 1_000_000),
    days: askNumber('Days ago', 0, 1_000_000),
  },
  plan(scene, { worker, working, feet, days }) {
    const actor = Actor.in(scene);
    const SP = actor.stat('SP');
    if (SP <= 0) throw new Refusal(`${actor.name} has no SP to feel with.`);
    const reach = feelReach.run({ SP, feet, days }).pow;
    return sensing(actor.ready(SENSE_CHAOS, reach.value + 1), {
      skill: SENSE_CHAOS,
      chance: actor.chance(SENSE_CHAOS, { Feel: -50, 'Margin of the working': working }),
      deed: 'feels a working',
      figures: [reach],
      succeed(margin, dice) {
        actor.tell(margin > 20 ? 'Feels what was done.' : 'Feels only that something was done.');
        if (margin > 50) {
          if (worker) establishLink(actor, worker, margin - 30);
          actor.tell(
            `Gains a Link of ${Math.min(100, margin - 30)} to ${worker?.name ?? 'whoever did it'}.`,
          );
        }
        scene.world.pass(CT);
        return reach.value + dice.roll('POW', 10);
      },
    });
  },
});

export const senseDeeds: Deed[] = [senseAura, seeAura, cloakAura, intuition, farSight, feel];
