import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { stepsBetween } from '#shared/rules/systems/sicarius/sheets/realm.ts';
import { useOutlook, type ViewedRealm } from '#renderer/features/realms/index.ts';
import { ChangeCells } from '#renderer/ui/ChangeCells.tsx';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import { holdsSicarius } from '../realms.ts';

const MAX_ROUTES = 10;

const asToday = (realm: ViewedRealm): ViewedRealm => ({ ...realm, level: realm.levelToday });

/** The shortest routes from a realm that have another length on the viewed day. */
export function StepsThatChange({ id }: { id: number }): ReactNode {
  const realms = useOutlook().realms.filter(holdsSicarius);
  const realm = realms.find((one) => one.id === id);
  if (!realm) return null;
  const routes = realms
    .filter((other) => other !== realm)
    .map((other) => ({
      other,
      before: stepsBetween(asToday(realm), asToday(other)),
      after: stepsBetween(realm, other),
    }))
    .filter(({ before, after }) => before.value !== after.value);
  if (routes.length === 0) return null;
  return (
    <div className="stack tight">
      <h3>Routes that would change: {routes.length}</h3>
      <Table
        label="Routes that would change"
        headings={['Steps to', numeric('Now'), numeric('Then'), numeric('Change')]}
      >
        {sortBy(routes, [({ after }) => after.value])
          .slice(0, MAX_ROUTES)
          .map(({ other, before, after }) => (
            <tr key={other.id}>
              <td>
                <EntryLink entry={other} />{' '}
                <span className="muted">
                  {after.value < before.value ? 'is nearer' : 'is farther'}
                </span>
              </td>
              <ChangeCells before={before} after={after} />
            </tr>
          ))}
      </Table>
    </div>
  );
}
