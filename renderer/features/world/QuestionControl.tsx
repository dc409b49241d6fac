import { Checkbox } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { explainIssue } from '#shared/refusal.ts';
import type { Control } from '#shared/rules/world/questions.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { wholeNumber } from '#shared/values.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';

interface Props<Type extends Control['type'] = Control['type']> {
  control: Extract<Control, { type: Type }>;
  /** The user's answer, which the core may not have seen yet. */
  answer: unknown;
  onAnswer(answer: unknown): void;
}

/** Text that is no answer stays in its box, where the form's own validation keeps it from being sent. */
function NumberQuestion({ control, onAnswer }: Props<'number'>): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState('');
  const { label, min, max, value } = control;
  return (
    <>
      <input
        className="input number"
        aria-label={label}
        aria-invalid={problem !== ''}
        autoComplete="off"
        value={typed ?? value}
        onFocus={(event) => event.target.select()}
        onChange={({ target }) => {
          const { data, error } = wholeNumber(label, min, max).safeParse(readNumber(target.value));
          const message = error ? explainIssue(error) : '';
          target.setCustomValidity(message);
          setProblem(message);
          setTyped(target.value);
          if (!error) onAnswer(data);
        }}
      />
      {problem && <span className="danger small">{problem}</span>}
    </>
  );
}

function EntriesQuestion({ control, onAnswer }: Props<'entries'>): ReactNode {
  const { label, kinds, several, value } = control;
  const ids = value.map(({ id }) => id);
  if (!several) {
    const none = { label: 'None', onPick: () => onAnswer([]) };
    const shown = value[0]?.name ?? 'None';
    return <EntryPicker {...{ label, kinds, none, shown }} onPick={(id) => onAnswer([id])} />;
  }
  return (
    <div className="row wrap">
      {value.map(({ id, name }) => (
        <span key={id} className="row" style={{ gap: 2 }}>
          {name}
          <IconButton
            label={`Leave out ${name}`}
            icon={IconX}
            onClick={() => onAnswer(ids.filter((other) => other !== id))}
          />
        </span>
      ))}
      <EntryPicker label={label} kinds={kinds} onPick={(id) => onAnswer([...ids, id])} />
    </div>
  );
}

function Box({ control, answer, onAnswer }: Props): ReactNode {
  if (control.type === 'number') return <NumberQuestion {...{ control, answer, onAnswer }} />;
  if (control.type === 'entries') return <EntriesQuestion {...{ control, answer, onAnswer }} />;
  const box = {
    className: 'input',
    'aria-label': control.label,
    value: typeof answer === 'string' ? answer : String(control.value),
    onChange: (event: { target: { value: string } }) => onAnswer(event.target.value),
  };
  if (control.type !== 'choice') return <input {...box} maxLength={200} autoComplete="off" />;
  return (
    <select {...box}>
      {!control.options.some(({ value }) => value === box.value) && (
        <option value={box.value} disabled>
          Choose again
        </option>
      )}
      {control.options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function QuestionControl({ control, answer, onAnswer }: Props): ReactNode {
  if (control.type === 'flag') {
    return (
      <Checkbox
        className="wide flag"
        label={control.label}
        checked={Boolean(answer ?? control.value)}
        onChange={(event) => onAnswer(event.target.checked)}
      />
    );
  }
  return (
    <Labelled label={control.label} wide={control.type !== 'number'}>
      <Box {...{ control, answer, onAnswer }} />
    </Labelled>
  );
}
