import { TextInput } from '@mantine/core';
import { attempt, sortBy, uniq } from 'es-toolkit';
import { Fragment, type ReactNode, useState } from 'react';
import { useRoute } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { messageOf } from '../../shared/refusal.ts';
import { rules as allRules, systems } from '../../shared/rules/registry.ts';
import { calculate, type Rule } from '../../shared/rules/rule.ts';
import { fold } from '../../shared/text/fold.ts';
import { useCharts } from '../core/reads.ts';
import { FigureTile } from '../systems/controls/tiles.tsx';
import { useSystems } from '../systems/useSystems.ts';
import { Card, ErrorText } from '../ui/layout.tsx';
import './calculators.css';
import { Parts } from './Control.tsx';
import { formOf, missingIn, type Typed, valueOf } from './inputs.ts';

const CALCULATORS_PATH = '/calculators';

const DICE = {
  name: 'Dice',
  rules: allRules.filter((rule) => !systems.some(({ rules }) => rules.includes(rule))),
};

function Calculator({ rule }: { rule: Rule }): ReactNode {
  const [form] = useState(() => formOf(rule));
  const [typed, setTyped] = useState<Typed>();
  const charts = useCharts();
  const missing = uniq(missingIn(form, typed));
  const [error, result] =
    missing.length > 0 ? [] : attempt(() => calculate(rule, valueOf(form, typed), charts));
  return (
    <Card
      title={rule.title}
      tools={
        <span className="muted small" title="Section of the rulebook">
          § {rule.section}
        </span>
      }
    >
      <Parts input={form} typed={typed} onChange={setTyped} />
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
  const groups = [...useSystems(), DICE].map(({ name, rules }) => ({
    name,
    rules: sortBy(rules, ['title']),
  }));
  const offered = groups.flatMap(({ rules }) => rules);
  const shown = offered.find(({ name }) => name === route?.name) ?? offered[0];
  return (
    <div className="screen">
      <header>
        <h1>Calculators</h1>
        <p className="muted">
          Every rule, without any entry. Type in your own dice; nothing here is saved.
        </p>
      </header>
      <div className="row" style={{ alignItems: 'start', gap: 14, flex: '1 1 0', minHeight: 0 }}>
        <div
          className="card stack tight"
          style={{ width: 260, flex: 'none', maxHeight: '100%', overflow: 'auto' }}
        >
          <TextInput
            aria-label="Find a rule"
            placeholder="Find a rule"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          {groups.map(({ name, rules }) => {
            const found = rules.filter(({ title }) =>
              fold(`${name} ${title}`).includes(fold(text)),
            );
            return (
              <Fragment key={name}>
                {found.length > 0 && <h2 style={{ margin: '8px 8px 0', fontSize: 14 }}>{name}</h2>}
                {found.map((rule) => (
                  <button
                    key={rule.name}
                    type="button"
                    className="plain choice"
                    aria-pressed={rule === shown}
                    onClick={() => navigate(`${CALCULATORS_PATH}/${rule.name}`)}
                  >
                    {rule.title}
                  </button>
                ))}
              </Fragment>
            );
          })}
        </div>
        <div className="grow" style={{ maxWidth: 860, maxHeight: '100%', overflow: 'auto' }}>
          {shown && <Calculator key={shown.name} rule={shown} />}
        </div>
      </div>
    </div>
  );
}
