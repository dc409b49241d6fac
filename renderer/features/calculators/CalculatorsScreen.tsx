import { TextInput } from '@mantine/core';
import { attempt, sortBy, uniq } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { useRoute } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { messageOf } from '#shared/refusal.ts';
import { diceRules } from '#shared/rules/dice/calculators.ts';
import { calculate, type Rule } from '#shared/rules/rule.ts';
import { fold } from '#shared/text/fold.ts';
import { fromSchema } from '#shared/rules/form/fromSchema.ts';
import { answerOf, missingIn, type Typed } from '#shared/rules/form/typed.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { FigureTile } from '#renderer/ui/sheet/tiles.tsx';
import { useSystems, useVocabulary } from '#renderer/core/systems.ts';
import { Chooser } from '#renderer/ui/Chooser.tsx';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { Form } from '#renderer/ui/form/Form.tsx';
import { calculatorPath, CALCULATORS_PATH } from './paths.ts';

const DICE = { name: 'Dice', rules: diceRules };

function Calculator({ rule }: { rule: Rule }): ReactNode {
  const form = { ...fromSchema(rule.input), label: rule.title };
  const [typed, setTyped] = useState<Typed>();
  const charts = useCharts();
  const missing = uniq(missingIn(form, typed));
  const [error, result] =
    missing.length > 0 ? [] : attempt(() => calculate(rule, answerOf(form, typed), charts));
  return (
    <Card
      title={rule.title}
      tools={
        <span className="muted small" title="Section of the rulebook">
          § {rule.section}
        </span>
      }
    >
      <Form field={form} typed={typed} onChange={setTyped} />
      {missing.length > 0 && <p className="muted">Still to fill in: {missing.join(', ')}.</p>}
      <ErrorText>{error ? messageOf(error) : undefined}</ErrorText>
      <div
        className="tiles"
        style={{ gridTemplateColumns: 'repeat(auto-fill, minmax(150px, 1fr))' }}
      >
        {result?.steps.map((step) => (
          <FigureTile key={step.name} figure={step} />
        ))}
      </div>
    </Card>
  );
}

export function CalculatorsScreen(): ReactNode {
  const [text, setText] = useState('');
  const [, route] = useRoute(`${CALCULATORS_PATH}/:name`);
  const systems = useSystems();
  // They are for the Infinite Die, which only a game with dice of its own has.
  const dice = useVocabulary().dice ? [DICE] : [];
  if (!systems) return null;
  const offered = [...systems, ...dice].flatMap(({ name, rules }) =>
    sortBy(rules, ['title']).map((rule) => ({ group: name, rule })),
  );
  const shown = (offered.find(({ rule }) => rule.name === route?.name) ?? offered[0])?.rule;
  return (
    <div className="screen" data-system={shown?.name.split('.')[0]}>
      <header>
        <h1>Calculators</h1>
        <p className="muted">
          Every rule, without any entry. Type in your own dice; nothing here is saved.
        </p>
      </header>
      <Chooser
        label="Rules"
        filters={
          <TextInput
            aria-label="Find a rule"
            placeholder="Find a rule"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        }
        choices={offered
          .filter(({ group, rule }) => fold(`${group} ${rule.title}`).includes(fold(text)))
          .map(({ group, rule }) => ({
            key: rule.name,
            group,
            label: rule.title,
            chosen: rule === shown,
            onChoose: () => navigate(calculatorPath(rule.name)),
          }))}
      >
        {shown && <Calculator key={shown.name} rule={shown} />}
      </Chooser>
    </div>
  );
}
