import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { countOf, formatSigned } from '#shared/text/numbers.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { LIST_SCREENS } from '#renderer/ui/navigation.ts';
import { usePagedRead } from '#renderer/ui/Pager.tsx';

const PAGE = 10;

export function WhatIf({
  id,
  level,
  list,
  affected,
}: {
  id: number;
  level: number;
  list: 'roster' | 'items';
  /** The plural of what would change. */
  affected: string;
}): ReactNode {
  const { data, pager } = usePagedRead('realm.whatIf', { id, level, list, limit: PAGE });
  if (!data) return null;
  const title = `${upperFirst(affected)} that would change`;
  return (
    <div className="stack tight">
      <div className="row">
        <h3 className="grow">
          {title}: {data.total === 0 ? 'none' : countOf(data.total, ...LIST_SCREENS[list].counted)}
        </h3>
        {pager}
      </div>
      {data.total > 0 && (
        <div className="scrolls" style={{ maxHeight: 230 }}>
          <table className="sheet-table" aria-label={title}>
            <thead>
              <tr>
                <th>Who or what</th>
                <th>Roll</th>
                <th className="numeric">Now</th>
                <th className="numeric">Then</th>
                <th className="numeric">Change</th>
              </tr>
            </thead>
            <tbody>
              {data.entries.flatMap((entry) =>
                entry.changes.map(({ before, after }, index) => (
                  <tr key={`${entry.id} ${index}`}>
                    <td>{index === 0 && <EntryLink entry={entry} />}</td>
                    <td>{before.label.replace(/ chance$/, '')}</td>
                    <td className="numeric">
                      <FigureValue figure={before} />
                    </td>
                    <td className="numeric">
                      <FigureValue figure={after} />
                    </td>
                    <td className="numeric">
                      <b>{formatSigned(after.value - before.value)}</b>
                    </td>
                  </tr>
                )),
              )}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
