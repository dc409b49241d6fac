import type { ReactNode } from 'react';
import { checkAnswer } from '#shared/rules/form/check.ts';
import type { FieldShape } from '#shared/rules/form/field.ts';
import { answerOf, type Typed } from '#shared/rules/form/typed.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { useDraft } from '#renderer/core/useDraft.ts';
import { moveInColumn } from '../columnKeys.ts';
import { DraftProblem } from '../DraftProblem.tsx';
import { type Attributes, Control } from './Control.tsx';

interface Props extends Attributes {
  field: FieldShape;
  binding: Binding<unknown>;
  /** For a value whose owner has a stricter check than the field's. It throws a Refusal. */
  check?: (answer: unknown) => unknown;
  /** Saves typed text on leaving or Enter, not at each keystroke. */
  deferred?: boolean;
}

function format(value: unknown): Typed {
  // What is left of a pool is a difference, which may be off in its last digits.
  if (typeof value === 'number') return String(Number(value.toFixed(9)));
  return (value ?? '') as Typed;
}

/** A field's control on a stored value. It saves as it changes, and holds what it cannot save as a draft. */
export function BoundControl({ field, binding, check, deferred, ...attributes }: Props): ReactNode {
  const isPicked = field.type === 'choice' || field.type === 'flag';
  const draft = useDraft<unknown, Typed>(field.label, binding, {
    format,
    deferred: deferred && !isPicked,
    parse(typed) {
      const answer = answerOf(field, typed);
      // A pick comes from what is on offer, so it needs no check.
      if (isPicked) return typed === '' ? undefined : answer;
      if (answer === undefined && field.optional) return undefined;
      // Text keeps the spaces and line breaks around it, unless the check trims them.
      const given = field.type === 'text' && typed !== '' ? typed : (answer ?? '');
      return check ? check(given) : checkAnswer(field, given);
    },
  });
  return (
    <span className="field">
      <Control
        {...attributes}
        {...draft.props}
        field={field}
        typed={draft.typed}
        onKeyDown={(event) => {
          draft.props.onKeyDown(event);
          if (!isPicked && event.target instanceof HTMLInputElement) moveInColumn(event);
        }}
        onChange={(typed) => {
          draft.change(typed);
          // Each pick is an undo step of its own.
          if (isPicked) draft.props.onBlur();
        }}
      />
      <DraftProblem state={draft.state} />
    </span>
  );
}
