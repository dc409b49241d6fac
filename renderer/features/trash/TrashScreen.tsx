import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { KINDS } from '#shared/model/kinds.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Empty } from '#renderer/ui/layout.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { RealTime } from '#renderer/ui/RealTime.tsx';
import { Residents } from './residents.tsx';

const PAGE = 50;

export function TrashScreen(): ReactNode {
  const { data, pager } = usePagedRead('trash.list', { limit: PAGE });
  return (
    <div className="screen narrow">
      <header className="row">
        <h1 className="grow">Trash</h1>
        <Button
          variant="default"
          disabled={!data?.total}
          onClick={() => void act('trash.empty', {})}
        >
          Empty the trash
        </Button>
      </header>
      {data?.total === 0 && (
        <Empty
          icon={IconTrash}
          title="The trash is empty"
          text="An entry that you delete waits here, and comes back with all that it held and belonged to."
        />
      )}
      {data && data.total > 0 && (
        <div className="card stack">
          <table className="sheet-table" aria-label="Entries in the trash">
            <tbody>
              {data.entries.map(({ id, name, kind, trashedAt }) => (
                <tr key={id}>
                  <td>
                    <EntryLink entry={{ id, name }} />
                    <p className="muted small">
                      <Residents id={id} />
                    </p>
                  </td>
                  <td className="muted">{KINDS[kind].name}</td>
                  <td className="muted">
                    <RealTime at={trashedAt} />
                  </td>
                  <td className="numeric">
                    <Button
                      size="compact-xs"
                      variant="default"
                      aria-label={`Restore ${name}`}
                      onClick={() => void act('trash.restore', { ids: [id] })}
                    >
                      Restore
                    </Button>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          {pager}
        </div>
      )}
    </div>
  );
}
