import { useState } from 'react';
import { refusalOf } from '#shared/refusal.ts';
import { checkAnswer } from '#shared/rules/form/check.ts';
import type { Field } from '#shared/rules/form/field.ts';
import { answerOf, type Typed } from '#shared/rules/form/typed.ts';
import { discardDraft, drafts, holdDraft } from '#renderer/core/drafts.ts';
import type { DeedRequest } from './openDeed.ts';

interface Filled {
  /** What the core is asked with. While a box holds no answer, its last one stands. */
  given: DeedRequest['given'];
  typed: Record<string, Typed>;
  /** Names the draft. It is set while something is typed that no deed has used yet. */
  unused?: string;
}

interface DeedAnswers extends Filled {
  /** `title` names the deed, should its answers have to wait as a draft. */
  answer(field: Field, typed: Typed, title: string): void;
  markUsed(): void;
}

const MESSAGE = 'Not done yet. Open the deed again to go on with these answers.';

const isBox = ({ type }: Field): boolean => type === 'number' || type === 'text';

export function problemWith(field: Field, typed: Typed): string | undefined {
  if (typed === undefined || !isBox(field)) return undefined;
  return refusalOf(() => checkAnswer(field, answerOf(field, typed) ?? ''));
}

/** The answers in a deed's dialog. Those typed and not used are a draft, which outlasts the dialog. */
export function useDeedAnswers(request: DeedRequest): DeedAnswers {
  const key = JSON.stringify(['deed', request]);
  const [filled, setFilled] = useState<Filled>(
    () =>
      (drafts.get().get(key)?.typed as Filled | undefined) ?? { given: request.given, typed: {} },
  );

  function change(changes: Partial<Filled>): void {
    const next = { ...filled, ...changes };
    setFilled(next);
    if (next.unused) holdDraft({ key, label: next.unused, message: MESSAGE }, next);
    else discardDraft(key);
  }
  return {
    ...filled,
    answer(field, typed, title) {
      const answered = problemWith(field, typed)
        ? {}
        : { [field.key]: answerOf(field, typed) ?? '' };
      change({
        given: { ...filled.given, ...answered },
        typed: { ...filled.typed, [field.key]: typed },
        unused: isBox(field) ? title : filled.unused,
      });
    },
    markUsed: () => change({ unused: undefined }),
  };
}
