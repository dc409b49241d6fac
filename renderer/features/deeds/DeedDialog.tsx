import { Button, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Output } from '#shared/contract/index.ts';
import type { DeedForm } from '#shared/features/deeds/commands.ts';
import type { Typed } from '#shared/rules/form/typed.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { ErrorText, Tile, Warnings } from '#renderer/ui/layout.tsx';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { AtHand } from './AtHand.tsx';
import { type DeedRequest, requestedDeed } from './openDeed.ts';
import { RealDice } from './RealDice.tsx';
import { hideReport } from './rollDeed.tsx';
import { BookedReport } from '#renderer/features/chronicle/index.ts';
import { problemWith, useDeedAnswers } from './useDeedAnswers.ts';

const close = (): void => requestedDeed.set(null);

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
  const answers = useDeedAnswers(request);
  const { given, typed } = answers;
  const [outcome, setOutcome] = useState<Output<'deed.perform'>>();
  const [busy, setBusy] = useState(false);
  const { data: form, error } = useRead('deed.plan', { ...request, given }, { keep: true });
  if (!form && !error) return null;

  const title = form ? `${form.title}: ${form.actor.name}` : 'Act';

  async function perform(rolls: number[], askForDice: boolean, more = {}): Promise<void> {
    if (busy) return;
    setBusy(true);
    await saveAllDrafts();
    const done = await act('deed.perform', {
      ...request,
      given: { ...given, ...more },
      rolls,
      askForDice,
    });
    if (done && 'reportId' in done) {
      answers.markUsed();
      hideReport();
    }
    setOutcome(done ?? outcome);
    setBusy(false);
  }

  const unchosen = form?.obstacle
    ? form.controls.find((control) => control.type === 'entries' && control.value.length === 0)
    : undefined;
  const again = (): void => setOutcome(undefined);
  return (
    <Modal opened size={680} title={title} onClose={close}>
      <div className="stack deed" data-system={request.deed.split('.')[0]}>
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
                  onChange={(next) => answers.answer(control, next, title)}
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
            {unchosen?.type === 'entries' && (
              <AtHand
                kinds={unchosen.kinds}
                onPick={(id) => perform([], false, { [unchosen.key]: [id] })}
              />
            )}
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
          <BookedReport id={outcome.reportId}>
            <Button variant="default" onClick={again}>
              Again
            </Button>
            <Button autoFocus onClick={close}>
              Done
            </Button>
          </BookedReport>
        )}
      </div>
    </Modal>
  );
}
