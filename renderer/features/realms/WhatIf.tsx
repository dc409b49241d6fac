import { useThrottledValue } from '@mantine/hooks';
import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { countOf } from '#shared/text/numbers.ts';
import { ChangeCells } from '#renderer/ui/ChangeCells.tsx';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { LIST_SCREENS } from '#renderer/ui/navigation.ts';
import { usePagedRead } from '#renderer/ui/Pager.tsx';

const PAGE = 10;

function WhatIf({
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
                <th className="numeric" title="What is added to the target of the roll">
                  Target
                </th>
              </tr>
            </thead>
            <tbody>
              {data.entries.flatMap((entry) =>
                entry.changes.map(({ before, after }, index) => (
                  <tr key={`${entry.id} ${index}`}>
                    <td>{index === 0 && <EntryLink entry={entry} />}</td>
                    <td>{before.label.replace(/ chance$/, '')}</td>
                    <ChangeCells before={before} after={after} />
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

/** A drag asks no faster than a large campaign can answer. */
const ASK_EVERY_MS = 60;

export function Consequences({
  id,
  level,
  scale,
}: {
  id: number;
  level: number;
  scale: LevelScale;
}): ReactNode {
  const asked = useThrottledValue(level, ASK_EVERY_MS);
  return (
    <>
      <WhatIf id={id} level={asked} list="roster" affected={scale.affects.roster} />
      <WhatIf id={id} level={asked} list="items" affected={scale.affects.items} />
    </>
  );
}
