import type { ReactNode } from 'react';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';
import { useKindChoices } from './templates.ts';

interface Props {
  label: string;
  shown?: string;
  ids(): number[];
}

export function KindSelect({ label, shown, ids }: Props): ReactNode {
  const kinds = useKindChoices();
  return (
    <ActionSelect
      label={label}
      shown={shown}
      style={shown ? undefined : { width: 'auto' }}
      onPick={(picked) => kinds.find(({ key }) => key === picked)?.give(ids())}
    >
      {kinds.map(({ key, name }) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </ActionSelect>
  );
}
