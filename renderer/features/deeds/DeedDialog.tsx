import { Button, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Output } from '#shared/contract/index.ts';
import type { DeedForm } from '#shared/features/deeds/commands.ts';
import { refusalOf } from '#shared/refusal.ts';
import { checkAnswer } from '#shared/rules/form/check.ts';
import type { Field } from '#shared/rules/form/field.ts';
import { answerOf, type Typed } from '#shared/rules/form/typed.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { ErrorText, Tile, Warnings } from '#renderer/ui/layout.tsx';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { type DeedRequest, requestedDeed } from './openDeed.ts';
import { RealDice } from './RealDice.tsx';
import { ReportView } from '#renderer/features/chronicle/index.ts';

const close = (): void => requestedDeed.set(null);

function problemWith(field: Field, typed: Typed): string | undefined {
  if (typed === undefined || (field.type !== 'number' && field.type !== 'text')) return undefined;
  return refusalOf(() => checkAnswer(field, answerOf(field, typed) ?? ''));
}

function Odds({ form }: { form: DeedForm }): ReactNode {
  return (
    <>
      {form.figures.length > 0 && (
        <div className="tiles">
          {form.figures.map((figure, index) => (
            <Tile key={index} label={figure.label}>
              <FigureValue figure={figure} />
            </Tile>
          ))}
        </div>
      )}
      <Warnings label="Where it departs from the book" items={form.warnings} />
    </>
  );
}

export function DeedDialog({ request }: { request: DeedRequest }): ReactNode {
  const [given, setGiven] = useState(request.given);
  const [typed, setTyped] = useState<Record<string, Typed>>({});
  const [outcome, setOutcome] = useState<Output<'deed.perform'>>();
  const [busy, setBusy] = useState(false);
  const { data: form, error } = useRead('deed.plan', { ...request, given }, { keep: true });
  if (!form && !error) return null;

  /** Text that is no answer stays in its box, and the core goes on with the last that was one. */
  function answer(field: Field, next: Typed): void {
    setTyped({ ...typed, [field.key]: next });
    if (!problemWith(field, next)) setGiven({ ...given, [field.key]: answerOf(field, next) ?? '' });
  }

  async function perform(rolls: number[], askForDice: boolean): Promise<void> {
    if (busy) return;
    setBusy(true);
    await saveAllDrafts();
    setOutcome((await act('deed.perform', { ...request, given, rolls, askForDice })) ?? outcome);
    setBusy(false);
  }

  const again = (): void => setOutcome(undefined);
  return (
    <Modal
      opened
      size={680}
      title={form ? `${form.title}: ${form.actor.name}` : 'Act'}
      onClose={close}
    >
      <div className="stack deed">
        <ErrorText>{error?.message}</ErrorText>
        {form && !outcome && (
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              // A picker's own box is inside this form for React, though not on the page.
              if (event.target !== event.currentTarget) return;
              void perform([], event.nativeEvent.submitter?.id === 'real-dice');
            }}
          >
            <p className="muted">{form.about}</p>
            <div className="form">
              {form.controls.map((control) => (
                <FormField
                  key={control.key}
                  field={control}
                  typed={typed[control.key] ?? (given[control.key] as Typed) ?? control.value}
                  chosen={control.type === 'entries' ? control.value : undefined}
                  problem={problemWith(control, typed[control.key])}
                  onChange={(next) => answer(control, next)}
                />
              ))}
            </div>
            <Odds form={form} />
            <div className="row">
              <p className="grow" role="status">
                {form.obstacle}
              </p>
              <Button type="submit" disabled={!!form.obstacle} style={{ order: 1 }}>
                Go ahead
              </Button>
              <Button type="submit" id="real-dice" variant="default" disabled={!!form.obstacle}>
                Use real dice
              </Button>
            </div>
          </form>
        )}
        {form && outcome && 'wanted' in outcome && (
          <>
            <Odds form={form} />
            <RealDice
              key={outcome.rolled.length}
              {...outcome}
              onRolls={(rolls, more) => void perform(rolls, more)}
              onCancel={again}
            />
          </>
        )}
        {outcome && 'reportId' in outcome && (
          <>
            <ReportView id={outcome.reportId} />
            <div className="row">
              <span className="grow muted">Booked as one step. Ctrl+Z takes it back.</span>
              <Button variant="default" onClick={again}>
                Again
              </Button>
              <Button autoFocus onClick={close}>
                Done
              </Button>
            </div>
          </>
        )}
      </div>
    </Modal>
  );
}
