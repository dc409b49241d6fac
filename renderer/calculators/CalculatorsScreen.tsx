import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { attempt, sortBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { useRoute } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { messageOf } from '../../shared/refusal.ts';
import { rules } from '../../shared/rules/registry.ts';
import { calculate, type Rule } from '../../shared/rules/rule.ts';
import { fold } from '../../shared/text/fold.ts';
import { FigureTile } from '../systems/controls/tiles.tsx';
import { Card, ErrorText } from '../ui/layout.tsx';
import { inputsOf, type RuleInput, valueOf } from './inputs.ts';

export const CALCULATORS_PATH = '/calculators';

const RULES = sortBy(rules, ['title']);

function Control({
  input,
  typed = '',
  onChange,
}: {
  input: RuleInput;
  typed?: string;
  onChange(typed: string): void;
}): ReactNode {
  const { label, type, options, required, standard } = input;
  if (type === 'switch')
    return (
      <Checkbox
        mt={26}
        label={label}
        checked={typed === 'on'}
        onChange={({ target }) => onChange(target.checked ? 'on' : '')}
      />
    );
  if (type === 'choice')
    return (
      <NativeSelect
        label={label}
        data={options}
        value={typed || options[0]}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  const hint =
    type === 'numbers' ? 'Such as 3, 37' : (standard ?? (required ? undefined : 'optional'));
  return (
    <TextInput
      label={label}
      placeholder={hint}
      autoComplete="off"
      value={typed}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function Calculator({ rule }: { rule: Rule }): ReactNode {
  const [inputs] = useState(() => inputsOf(rule));
  const [typed, setTyped] = useState<Record<string, string>>({});
  const given = Object.fromEntries(
    inputs.map((input) => [input.key, valueOf(input, typed[input.key])]),
  );
  const missing = inputs.filter(({ key, required }) => required && given[key] === undefined);
  const [error, result] = missing.length > 0 ? [] : attempt(() => calculate(rule, given));
  return (
    <Card
      title={rule.title}
      tools={
        <span className="muted small" title="Section of the rulebook">
          § {rule.section}
        </span>
      }
    >
      <div className="form">
        {inputs.map((input) => (
          <Control
            key={input.key}
            input={input}
            typed={typed[input.key]}
            onChange={(text) => setTyped({ ...typed, [input.key]: text })}
          />
        ))}
      </div>
      {missing.length > 0 && (
        <p className="muted">Still to fill in: {missing.map(({ label }) => label).join(', ')}.</p>
      )}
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
  const shown = RULES.find(({ name }) => name === route?.name) ?? RULES[0];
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
          {RULES.filter(({ title }) => fold(title).includes(fold(text))).map((rule) => (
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
        </div>
        <div className="grow" style={{ maxWidth: 860 }}>
          {shown && <Calculator key={shown.name} rule={shown} />}
        </div>
      </div>
    </div>
  );
}
