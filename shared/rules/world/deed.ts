import type { Figure } from '../figure.ts';
import type { Asked, Question, Scene } from './questions.ts';
import type { Roller } from './roller.ts';
import type { Subject } from '#shared/model/kinds.ts';

/** What is known before the dice fall, and how to go through with it. */
export interface Plan {
  /** Chances, costs and times. */
  figures: Figure[];
  /** Where the deed departs from the book. The game master can go ahead all the same. */
  warnings?: string[];
  /** Books everything in the world, and names the step for the activity log. */
  perform(dice: Roller): string;
}

/** A rule that acts on real entries. */
export interface Deed<Questions extends Record<string, Question> = Record<string, Question>> {
  /** Starts with the id of its system and a full stop. */
  id: string;
  title: string;
  group: string;
  /** One sentence on what it does. */
  about: string;
  /** Whose page offers it. That entry is the `actor`. */
  subject: Subject;
  /** Left out, every entry of the subject is offered it. */
  offered?(scene: Scene): boolean;
  /** Without it, choosing an entry that is in another realm than the actor brings a warning. */
  crossesRealms?: boolean;
  /** The play screen offers it to the whole party, who are the answer to this question. */
  partyAnswers?: string;
  /** Asked in this order. */
  questions: Questions;
  /** Throws a Refusal when the deed cannot be done. Only `perform` changes anything. */
  plan(scene: Scene, given: Asked<Questions>): Plan;
}

export function defineDeed<Questions extends Record<string, Question>>(
  deed: Deed<Questions>,
): Deed {
  return deed as unknown as Deed;
}

/** A `defineDeed` for the deeds that one subject is offered under one heading. */
export function deedsOf(
  subject: Subject,
  group: string,
  usual: Pick<Deed, 'offered' | 'crossesRealms'> = {},
): <Questions extends Record<string, Question>>(
  deed: Omit<Deed<Questions>, 'subject' | 'group'>,
) => Deed {
  return (deed) => defineDeed({ subject, group, ...usual, ...deed });
}
