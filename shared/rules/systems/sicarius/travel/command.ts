import { Refusal } from '#shared/refusal.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { askFlag, askIf, askNumber, askOther } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { Actor } from '../play/actor.ts';
import { lostToTorture } from '../play/lastingEffects.ts';
import { SUMMONING, summonerDeed } from './door.ts';

const POW_A_POINT = 2;

const askBoost = askNumber('Command bought, at 2 POW a point', 0, 1000);

/** The boost is undefined for those who come willingly. */
export const commanding = {
  command: askFlag('They have to be commanded'),
  boost: askIf((_, { command }) => command === true, askBoost),
};

const stiffens = (being: Actor): boolean => being.knows(SUMMONING) && being.state === 'conscious';

/** A Summoner adds their own art to the Resolve that resists a Command. */
export function resolveOf(being: Actor): number {
  const { character } = being;
  const resolve = (character.stats.RE ?? 0) - lostToTorture(being.sheet);
  return resolve + (stiffens(being) ? character.rank(SUMMONING).value : 0);
}

function commandChance(actor: Actor, boost: number, resolve: number): Figure {
  const most = actor.character.rank(SUMMONING).value;
  if (boost > most) throw new Refusal(`${actor.name} can add at most ${most} to Command.`);
  return actor.chance('Command', { 'Bought with POW': boost, 'Their RE': -resolve });
}

/** What a Command adds to a plan: its cost, and its chance against the most resolute. */
export function commandTerms(
  actor: Actor,
  boost: number | undefined,
  resolves: number[],
): { extraPow: number; figures: Figure[] } {
  if (boost === undefined) return { extraPow: 0, figures: [] };
  const chance = commandChance(actor, boost, Math.max(...resolves));
  return { extraPow: POW_A_POINT * boost, figures: [chance] };
}

/** Pays for the boost, and gives a roll to make for each being, or for the RE of one not yet met. */
export function commandOf(
  actor: Actor,
  boost: number | undefined,
  dice: Roller,
): (being: Actor | number) => boolean {
  if (boost === undefined) return () => true;
  actor.spend(POW_A_POINT * boost, SUMMONING);
  return (being) => {
    const resolve = typeof being === 'number' ? being : resolveOf(being);
    if (typeof being !== 'number' && stiffens(being)) {
      being.spend(dice.roll(`POW for ${being.name} to resist`, 10), SUMMONING);
    }
    return actor.roll(dice, commandChance(actor, boost, resolve), 'Command') >= 0;
  };
}

export const compel = summonerDeed({
  crossesRealms: false,
  id: 'sicarius.compel',
  title: 'Command as a Summoner',
  about: 'A Summoner can buy Command with POW, up to their Summoning rank, with no door open.',
  questions: { target: askOther('Whom'), boost: askBoost },
  plan(scene, { target, boost }) {
    const being = new Actor(scene.world, target).alive();
    const actor = Actor.in(scene).ready(SUMMONING, POW_A_POINT * boost);
    return {
      figures: commandTerms(actor, boost, [resolveOf(being)]).figures,
      perform(dice) {
        const obeys = commandOf(actor, boost, dice)(being);
        being.tell(obeys ? 'Obeys.' : 'Does not obey.');
        return `${actor.name} ${obeys ? 'commands' : 'fails to command'} ${being.name}`;
      },
    };
  },
});
