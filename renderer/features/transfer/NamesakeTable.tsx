import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MergeChoice, Namesake } from '#shared/features/transfer/commands.ts';

interface Props {
  namesakes: Namesake[];
  /** What the user has chosen, which the preview may not show yet. */
  chosen: Partial<MergeChoice>;
  onChange(choice: Partial<MergeChoice>): void;
}

export function NamesakeTable({
  namesakes,
  chosen: { merge = false, mergeInto = {} },
  onChange,
}: Props): ReactNode {
  if (namesakes.length === 0) return null;
  const targetOf = ({ key, into }: Namesake): number | null =>
    mergeInto[key] === undefined ? into : mergeInto[key];
  const taken = new Set(namesakes.map(targetOf));
  return (
    <>
      <Checkbox
        label="Merge each new entry with its namesake, where there is just one"
        description="Your entry keeps all that it has, and gains the text, fields and tags of the new one."
        checked={merge}
        onChange={({ target }) => onChange({ merge: target.checked, mergeInto: {} })}
      />
      <div className="scrolls" style={{ maxHeight: '18vh' }}>
        <table className="sheet-table" style={{ tableLayout: 'fixed' }}>
          <thead>
            <tr>
              <th style={{ width: 230 }}>Name that is here already</th>
              <th>What to do</th>
            </tr>
          </thead>
          <tbody>
            {namesakes.map((namesake) => {
              const { key, name, candidates } = namesake;
              const chosen = targetOf(namesake);
              return (
                <tr key={key}>
                  <th scope="row" className="clipped" title={name}>
                    {name}
                  </th>
                  <td>
                    <select
                      className="input"
                      aria-label={`What to do with ${name}`}
                      value={chosen ?? ''}
                      onChange={({ target }) =>
                        onChange({
                          mergeInto: { ...mergeInto, [key]: Number(target.value) || null },
                        })
                      }
                    >
                      <option value="">Add it as an entry of its own</option>
                      {candidates.map(({ id, name: other, about }) => (
                        <option key={id} value={id} disabled={id !== chosen && taken.has(id)}>
                          Merge with {other}
                          {about && ` (${about})`}
                        </option>
                      ))}
                    </select>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
