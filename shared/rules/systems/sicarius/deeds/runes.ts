import { formatLevel } from '#shared/model/levelScale.ts';
import { Refusal } from '#shared/refusal.ts';
import { askChoice, askFlag, askIf } from '#shared/rules/world/questions.ts';
import { levelOf } from '../sheets/character.ts';
import { merge } from '../formulas/occult.ts';
import { Actor } from '../play/actor.ts';
import { BLOOD_RUNES, bloodline } from '../play/bloodline.ts';
import { recalculate } from '../play/body.ts';
import { type Rune, RUNES } from '../sheets/playFields.ts';
import { knowing } from '../play/questions.ts';
import { runeDeed } from './groups.ts';

const MOST_FAILURES = 3;
const WARPED_A_TRY = 33;
const HOME_LEVELS: Partial<Record<Rune, number>> = { Anark: 50, Prime: -50 };

/** Abyss bears no other rune, and a true Anark or Prime drives it out. */
function drivenOut({ sheet }: Actor, rune: Rune, twisted: boolean): Rune[] {
  const rivals =
    rune === 'Abyss' ? RUNES : HOME_LEVELS[rune] && !twisted ? (['Abyss'] as const) : [];
  return rivals.filter((other) => other !== rune && levelOf(sheet, other) > 0);
}

function placeWarnings(actor: Actor, rune: Rune, twisted: boolean): string[] {
  const home = HOME_LEVELS[rune];
  const level = home && (twisted ? home - Math.sign(home) : home);
  if (!level || actor.level === level) return [];
  return [`A ${twisted ? 'twisted' : 'true'} ${rune} is found at C/O ${formatLevel(level)}.`];
}

/** Each try at Abyss alters the body, and only Mutate brings it back. */
function warp(actor: Actor): void {
  const percent = Math.min(100, (actor.sheet.form?.percent ?? 0) + WARPED_A_TRY);
  actor.sheet.form = { name: 'Warped by Abyss', percent };
  actor.tell(`Is ${percent}% altered.`);
}

export const mergeWithRune = runeDeed({
  id: 'sicarius.merge',
  title: 'Merge with a rune',
  about:
    'A Meditate roll, 1d100 POW, and a roll against the mean of RE and SP, whose margin is the mastery. Three failures end it.',
  offered: knowing('Meditate'),
  questions: {
    rune: askChoice('Rune', (scene) =>
      RUNES.filter((rune) => levelOf(Actor.in(scene).sheet, rune) === 0),
    ),
    twisted: askIf((_, { rune }) => !!HOME_LEVELS[rune as Rune], askFlag('It is a twisted rune')),
  },
  plan(scene, { rune, twisted = false }) {
    const { world } = scene;
    const actor = Actor.in(scene).ready('Meditate', 1);
    const { sheet } = actor;
    const failures = sheet.runes?.[rune]?.failures ?? 0;
    if (failures >= MOST_FAILURES)
      throw new Refusal(`${actor.name} has failed three times, and can never merge with ${rune}.`);
    const bloodRune = BLOOD_RUNES.find((one) => one === rune);
    const blood = bloodRune && bloodline(world, actor.entry, bloodRune);
    if (blood && !blood.eligible)
      throw new Refusal(`${actor.name} cannot merge with ${rune}. ${blood.reason}`);

    const calm = actor.chance('Meditate');
    const chance = {
      ...merge.run({ RE: actor.stat('RE'), SP: actor.stat('SP'), roll: 0 }).chance,
      label: 'Merging',
    };
    const lost = drivenOut(actor, rune, twisted);
    return {
      figures: [calm, chance],
      warnings: [
        ...placeWarnings(actor, rune, twisted),
        ...lost.map((other) => `It drives out ${other}.`),
        ...(failures === MOST_FAILURES - 1 ? ['This is the last try.'] : []),
      ],
      perform(dice) {
        if (blood?.ancestor)
          world.tell({
            about: blood.ancestor.id,
            text: `Gives the blood for ${rune}. ${blood.reason}`,
          });
        world.pass(60 * dice.roll('Minutes', 10, 2));
        if (actor.failsAt(dice, calm, 'Meditate'))
          return `${actor.name} fails to meditate on ${rune}`;
        actor.spend(dice.roll('POW', 100));
        if (actor.state !== 'conscious') return `${actor.name} is overcome by ${rune}`;
        const margin = actor.attempt(dice, chance);
        if (rune === 'Abyss') warp(actor);
        sheet.runes = {
          ...sheet.runes,
          [rune]: margin < 0 ? { failures: failures + 1 } : { twisted },
        };
        if (margin < 0) {
          if (failures + 1 === MOST_FAILURES && blood)
            actor.askRuling(
              `Has failed ${rune} three times, and is ${rune === 'Abyss' ? 'torn apart' : 'lost to the Void'}.`,
            );
          return `${actor.name} fails to merge with ${rune}`;
        }
        for (const other of lost) delete sheet.skills[other];
        sheet.skills[rune] = { gained: Math.max(1, margin), natural: true };
        recalculate(sheet);
        actor.tell(
          `Has a mastery of ${Math.max(1, margin)}${lost.length > 0 ? `, and loses ${lost.join(' and ')}` : ''}.`,
        );
        return `${actor.name} merges with ${rune}`;
      },
    };
  },
});
