import type { ReactNode } from 'react';
import type { Mapping } from '#shared/features/transfer/commands.ts';

interface Props {
  mapping: Mapping;
  /** What the user has chosen, which the preview may not show yet. */
  chosen: string[] | undefined;
  onChange(targets: string[]): void;
}

export function MappingTable({
  mapping: { of, rows, targets },
  chosen,
  onChange,
}: Props): ReactNode {
  if (rows.length === 0) return null;
  const shown = chosen ?? rows.map(({ target }) => target);
  return (
    <div className="scrolls" style={{ maxHeight: '32vh' }}>
      <table className="sheet-table" style={{ tableLayout: 'fixed' }}>
        <thead>
          <tr>
            <th style={{ width: of === 'Column' ? 130 : 230 }}>{of}</th>
            <th style={{ width: 160 }}>Goes to</th>
            <th>Such as</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, samples }, index) => (
            <tr key={index}>
              <th scope="row" className="clipped" title={name}>
                {name}
              </th>
              <td>
                <select
                  className="input"
                  aria-label={`${name} goes to`}
                  value={shown[index]}
                  onChange={(event) => onChange(shown.with(index, event.target.value))}
                >
                  {targets.map(({ value, label }) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </select>
              </td>
              <td className="clipped muted">{samples.filter(Boolean).join(' · ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
