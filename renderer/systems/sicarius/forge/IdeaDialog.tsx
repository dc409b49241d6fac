import { Button, Modal } from '@mantine/core';
import { mapValues, pickBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { explainIssue } from '#shared/refusal.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { choiceField, type Field, numberField, optionsFrom } from '#shared/rules/form/field.ts';
import { answerOf, type Typed } from '#shared/rules/form/typed.ts';
import { skillChart } from '#shared/rules/systems/sicarius/charts/skills.ts';
import { type AimName, AIMS } from '#shared/rules/systems/sicarius/item/aims.ts';
import { webCosts, webWarnings } from '#shared/rules/systems/sicarius/item/forge.ts';
import { givesBonus, readIdea, webFrom } from '#shared/rules/systems/sicarius/item/idea.ts';
import {
  SOURCE_WORDS,
  TRIGGER_WORDS,
  webInWords,
} from '#shared/rules/systems/sicarius/item/words.ts';
import { itemSheet, type Web, webSchema } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { DIMENSIONS } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { useWaiting } from '#renderer/core/useDraft.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { ErrorText, Labelled, Warnings } from '#renderer/ui/layout.tsx';

const WAITING = {
  key: 'web idea',
  label: 'A Web from an idea',
  message: 'Not made yet. Choose “Start from an idea” again to go on with it.',
};

/** What a question stands at until the idea, the aim or the user says otherwise. */
const USUAL = { ...webSchema.parse({ name: 'Web' }), name: '', bonus: 5, HSR: 75 };

function questionsFor(answers: Record<string, Typed>, charts: Charts): Field[] {
  const aim = answers.aim as AimName | undefined;
  const what = { ...choiceField('aim', 'What does it do?', Object.keys(AIMS)), optional: true };
  if (!aim) return [{ ...what, hint: 'Choose' }];
  const rows = mapValues(DIMENSIONS, (chart) => charts.rows(chart));
  const skill = choiceField('skill', 'To which skill?', charts.rows(skillChart));
  const questions: (Field | false)[] = [
    { ...what, optional: false },
    'multiplier' in AIMS[aim].usual && numberField('multiplier', 'How strongly? (1 and up)'),
    givesBonus(aim) && numberField('bonus', 'How big a bonus?'),
    givesBonus(aim) && { ...skill, optional: true, hint: 'Every roll' },
    choiceField('range', 'How far does it reach?', rows.range),
    choiceField('area', 'How much does it cover?', rows.area),
    choiceField('duration', 'How long does it last?', rows.duration),
    choiceField('trigger', 'What sets it off?', optionsFrom(TRIGGER_WORDS)),
    { key: 'triggerNote', type: 'text', label: 'Which word or event?', optional: true },
    answers.trigger === 'event' && {
      ...numberField('woundedTo', 'When wounded to what % of life?'),
      optional: true,
      hint: 'Never',
    },
    choiceField('source', 'How often does it work?', optionsFrom(SOURCE_WORDS)),
    answers.source === 'regenerating' && numberField('usesPerDay', 'How many times a day?'),
    numberField('HSR', 'How skilled is its maker? (HSR)'),
    { key: 'name', type: 'text', label: 'What is it called?', optional: true, hint: aim },
  ];
  return questions.filter((question) => question !== false);
}

interface Props {
  /** Resolves to undefined if the Web could not be stored. */
  onMake(web: Web, inForge: boolean): Promise<unknown>;
  onClose(): void;
}

export function IdeaDialog({ onMake, onClose }: Props): ReactNode {
  const charts = useCharts();
  const [waiting, keep] = useWaiting<{ idea: string; typed: Record<string, Typed> }>(WAITING);
  const { idea, typed } = waiting ?? { idea: '', typed: {} };
  const said: Record<string, Typed> = { ...readIdea(idea, charts), ...typed };
  const aim = (said.aim || undefined) as AimName | undefined;
  const shown = { ...USUAL, ...(aim && AIMS[aim].usual), ...said } as Record<string, Typed>;
  const questions = questionsFor(shown, charts);
  const { aim: _, ...answers } = pickBy(
    Object.fromEntries(questions.map((field) => [field.key, answerOf(field, shown[field.key])])),
    (answer) => answer !== undefined,
  );
  const design = aim ? webFrom(aim, answers) : { name: 'New spell' };
  const { data: web, error } = webSchema.safeParse({ ...design, description: idea.trim() });

  async function make(inForge: boolean): Promise<void> {
    if (!web || (await onMake(web, inForge)) === undefined) return;
    keep(undefined);
    onClose();
  }
  return (
    <Modal opened title="A Web from an idea" size={760} onClose={onClose}>
      <div className="stack">
        <Labelled label="Say what it should do, or answer the questions">
          <input
            className="input"
            data-autofocus
            aria-label="What it should do"
            placeholder="Heals the wearer when wounded, three times a day"
            maxLength={500}
            value={idea}
            onChange={({ target }) => keep({ idea: target.value, typed })}
          />
        </Labelled>
        <div className="form roomy">
          {questions.map((field) => (
            <FormField
              key={field.key}
              field={field}
              typed={(shown[field.key] as string | number | boolean | undefined)?.toString()}
              onChange={(answer) => keep({ idea, typed: { ...typed, [field.key]: answer } })}
            />
          ))}
        </div>
        <ErrorText>{error && explainIssue(error)}</ErrorText>
        {aim && web && (
          <div className="web-life stack">
            <p role="status">{webInWords(web, charts)}</p>
            <p>
              It takes <FigureValue figure={webCosts(web, charts).pow} /> points of power (POW) to
              make.
            </p>
            <Warnings label="What stops it" items={webWarnings(web, itemSheet.parse({}), charts)} />
          </div>
        )}
        <div className="row wrap">
          <span className="grow muted">
            {!aim && idea.trim() && 'Choose the nearest from the list. The forge has every effect.'}
          </span>
          <Button variant="default" disabled={!web} onClick={() => void make(true)}>
            Go on in the full forge
          </Button>
          <Button disabled={!aim || !web} onClick={() => void make(false)}>
            Make it
          </Button>
        </div>
      </div>
    </Modal>
  );
}
