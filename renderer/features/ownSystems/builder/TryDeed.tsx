import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { deedId, deedsOf } from '#shared/ownSystems/deeds.ts';
import type { Reading } from '#shared/ownSystems/reading.ts';
import type { OwnSheet } from '#shared/ownSystems/sheetData.ts';
import { type Sample, tryDeed } from '#shared/ownSystems/trial.ts';
import { refusalOf } from '#shared/refusal.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { checkAnswer } from '#shared/rules/form/check.ts';
import { answerOf, type Typed } from '#shared/rules/form/typed.ts';
import type { Note } from '#shared/rules/world/world.ts';
import { campaignSignal, useSignal } from '#renderer/core/signal.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';

/** The deed that was last opened or chosen, by the part of its id within its sheet. */
export const triedDeed = campaignSignal('');

interface Props {
  reading: Reading;
  sample: Sample;
  onDone(data: OwnSheet): void;
}

/** The odds of a roll for the sample, and a throw that is booked on the sample alone. */
export function TryDeed({ reading: { book, layout }, sample, onDone }: Props): ReactNode {
  const [typed, setTyped] = useState<Record<string, Typed>>({});
  const [notes, setNotes] = useState<Note[]>([]);
  const tried = useSignal(triedDeed);
  const [answered, setAnswered] = useState(tried);
  if (answered !== tried) {
    setAnswered(tried);
    setTyped({});
    setNotes([]);
  }
  const deeds = deedsOf(book).filter(
    ({ id, subject }) => subject === sample.subject && id.startsWith(deedId(book, layout, '')),
  );
  const deed = deeds.find(({ id }) => id === deedId(book, layout, tried)) ?? deeds[0];
  if (!deed) return null;

  const roll = layout.rolls.find(({ id }) => deedId(book, layout, id) === deed.id);
  const aimedAt = book.layouts.find(({ id }) => id === roll?.target);
  const questions = tryDeed(deed, sample, {}, aimedAt).controls.map(([key, field]) => {
    const answer = typed[key] === undefined ? undefined : answerOf(field, typed[key]);
    const problem = answer === undefined ? undefined : refusalOf(() => checkAnswer(field, answer));
    return { key, field, problem, answer: problem ? undefined : answer };
  });
  const given = Object.fromEntries(questions.map(({ key, answer }) => [key, answer]));
  const trial = tryDeed(deed, sample, given, aimedAt);

  function perform(): void {
    const refusal = refusalOf(() => {
      const done = trial.perform?.(new Dice(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0));
      setNotes(done?.notes ?? []);
      if (done) onDone(done.data);
    });
    if (refusal) setNotes([{ text: refusal }]);
  }
  const options = deeds.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <Card title="Try it">
      <div className="form">
        <FormField
          field={{ type: 'choice', label: 'What to try', options }}
          typed={deed.id}
          onChange={(id) => triedDeed.set((id as string).slice(deedId(book, layout, '').length))}
        />
        {questions.map(({ key, field, problem }) => (
          <FormField
            key={key}
            field={field}
            problem={problem}
            typed={typed[key] ?? (field.value as Typed)}
            onChange={(answer) => setTyped({ ...typed, [key]: answer })}
          />
        ))}
      </div>
      <ErrorText>{trial.obstacle}</ErrorText>
      <ul className="bare" aria-label="Odds">
        {trial.figures.map((figure, place) => (
          <li key={place} className="row">
            <span className="grow">{figure.label}</span>
            <FigureValue figure={figure} />
          </li>
        ))}
      </ul>
      <div>
        <Button data-repeats disabled={!trial.perform} onClick={perform}>
          {roll?.dice ? 'Roll' : 'Go ahead'}
        </Button>
      </div>
      <div role="log" aria-label="What happened">
        {notes.map(({ text, figure }, place) => (
          <p key={place}>
            {text} <span className="muted small">{figure?.formula}</span>
          </p>
        ))}
      </div>
    </Card>
  );
}
