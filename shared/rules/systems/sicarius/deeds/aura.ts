import { CHARACTERS } from '#shared/model/kinds.ts';
import { keysOf } from '#shared/values.ts';
import { type Figure, figure, listTerms, type Term } from '#shared/rules/figure.ts';
import type { Plan } from '#shared/rules/world/deed.ts';
import { askChoice, askFlag, askNumber, askOptionalEntry } from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { CT } from '../charts/play.ts';
import { conditionOf } from '../play/condition.ts';
import { Actor } from '../play/actor.ts';
import { birthLevel } from '../play/bloodline.ts';
import { hindrances, addEffect } from '../play/lastingEffects.ts';
import { natureOf } from '../sheets/realm.ts';
import { knowing } from '../play/questions.ts';
import { sensing } from './sensing.ts';
import { senseDeed } from './groups.ts';

const AURA_POW = 10;

function turnsOf(actor: Actor, skill: string, part: 1 | 2): Figure {
  const SR = actor.character.rank(skill).value;
  return figure(
    'Lasts, in CT',
    Math.max(1, Math.floor(SR / part)),
    part === 1 ? 'The rank' : 'Half the rank',
    { SR },
  );
}

function readAura(actor: Actor, skill: string, entry: WorldEntry | undefined, terms: Term[]): Plan {
  const { world } = actor.ready(skill, AURA_POW);
  const target = entry && new Actor(world, entry);
  const lasts = turnsOf(actor, skill, 1);
  return sensing(actor, {
    skill,
    chance: actor.chance(skill, [...terms, ...(target ? hindrances(target.sheet, 'cloak') : [])]),
    deed: target ? `reads the aura of ${target.name}` : 'reads the auras nearby',
    figures: [lasts],
    succeed() {
      addEffect(actor.sheet, skill, { name: skill, until: world.now + CT * lasts.value });
      if (target?.sheet.shield) target.tell('Shows nothing but a Shield.');
      else if (target) {
        const nature = natureOf(birthLevel(world, target.entry));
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

const senseAura = senseDeed({
  id: 'sicarius.senseAura',
  title: 'Sense Aura',
  about: 'Within SP feet, for 10 POW. The margin says how much is learned.',
  offered: knowing('Sense Aura'),
  questions: {
    target: askOptionalEntry('Of', CHARACTERS),
    contact: askChoice('They are', keysOf(CONTACT)),
  },
  plan: (scene, { target, contact }) =>
    readAura(Actor.in(scene), 'Sense Aura', target, listTerms({ [contact]: CONTACT[contact] })),
});

const seeAura = senseDeed({
  id: 'sicarius.seeAura',
  title: 'See Aura',
  about: 'Of someone in sight, for 10 POW, at −1 for each foot.',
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

const cloakAura = senseDeed({
  id: 'sicarius.cloakAura',
  title: 'Cloak Aura',
  about:
    'For 2d10 POW, the margin comes off every reading of the aura, and off an opponent’s Intuition.',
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
        addEffect(actor.sheet, 'Cloak Aura', {
          name: `Cloak Aura (${cloak})`,
          cloak,
          until: scene.world.now + CT * lasts.value,
        });
        return dice.roll('POW', 10, 2);
      },
    });
  },
});

export const auraDeeds = [senseAura, seeAura, cloakAura];
