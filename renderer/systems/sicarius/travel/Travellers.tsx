import type { ReactNode } from 'react';
import { rankKey } from '#shared/rules/systems/sicarius/character/character.ts';
import { useRead } from '#renderer/core/reads.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';

function Best({ skill, onPick }: { skill: string; onPick(id: number): void }): ReactNode {
  const key = `sicarius.${rankKey(skill)}`;
  const { data } = useRead('table.page', {
    query: { list: 'roster', filters: [{ key, min: 1 }], sort: { key, descending: true } },
    columns: [key],
    limit: 4,
  });
  if (!data?.rows.length) return null;
  return (
    <div className="row wrap">
      <span className="muted">Best at {skill}:</span>
      {data.rows.map(({ id, name, cells }) => (
        <LinkButton key={id} onClick={() => onPick(id)}>
          {name} ({cells[key]})
        </LinkButton>
      ))}
    </div>
  );
}

/** Those of the roster who could lead the way. */
export function Travellers({ onPick }: { onPick(id: number): void }): ReactNode {
  return ['Shift', 'Anark'].map((skill) => <Best key={skill} skill={skill} onPick={onPick} />);
}
