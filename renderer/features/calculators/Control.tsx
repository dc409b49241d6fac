import { Button, Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { itemsIn, labelFor, partIn, type RuleInput, type Typed, valueOf } from './inputs.ts';

interface Props<Input = RuleInput> {
  input: Input;
  typed: Typed;
  onChange(typed: Typed): void;
}

export function Parts({ input, typed, onChange }: Props): ReactNode {
  return (
    <div className="form grow">
      {input.type === 'group' ? (
        input.parts.map((part) => (
          <Control
            key={part.key}
            input={part}
            typed={partIn(typed, part.key)}
            onChange={(inner) => onChange({ ...(typed as object), [part.key]: inner })}
          />
        ))
      ) : (
        <Control {...{ input, typed, onChange }} />
      )}
    </div>
  );
}

function Items({ input, typed, onChange }: Props<RuleInput & { item: RuleInput }>): ReactNode {
  const items = itemsIn(input, typed);
  return (
    <>
      {items.map((item, index) => (
        <div
          key={index}
          className="row end"
          role="group"
          aria-label={`${input.label} ${index + 1}`}
        >
          <Parts
            input={input.item}
            typed={item}
            onChange={(inner) => onChange(items.with(index, inner))}
          />
          <IconButton
            large
            label={`Remove line ${index + 1} of ${input.label}`}
            icon={IconX}
            onClick={() => onChange(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div>
        <Button
          variant="default"
          aria-label={`Add a line to ${input.label}`}
          onClick={() => onChange([...items, undefined])}
        >
          Add a line
        </Button>
      </div>
    </>
  );
}

function Control({ input, typed, onChange }: Props): ReactNode {
  const { label, required, standard } = input;
  if (input.type === 'group' || 'item' in input) {
    return (
      <fieldset className="stack nested">
        <legend>{label}</legend>
        {'item' in input ? (
          <Items input={input} typed={typed} onChange={onChange} />
        ) : (
          <Parts input={input} typed={typed} onChange={onChange} />
        )}
      </fieldset>
    );
  }
  if (input.type === 'switch') {
    return (
      <Checkbox
        mt={26}
        label={label}
        checked={valueOf(input, typed) === true}
        onChange={({ target }) => onChange(target.checked ? 'on' : 'off')}
      />
    );
  }
  if (input.type === 'choice') {
    const options = input.options
      .map(String)
      .map((value) => ({ value, label: /^[a-z]\w*$/.test(value) ? labelFor(value) : value }));
    const canBeEmpty = !required && standard === undefined;
    return (
      <NativeSelect
        label={label}
        data={canBeEmpty ? [{ value: '', label: 'None' }, ...options] : options}
        value={String((valueOf(input, typed) as string | number | undefined) ?? '')}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }
  const usual = typeof standard === 'number' ? String(standard) : required ? undefined : 'optional';
  return (
    <TextInput
      label={label}
      placeholder={input.type === 'numbers' ? 'Such as 3, 37' : usual}
      autoComplete="off"
      value={(typed as string | undefined) ?? ''}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
