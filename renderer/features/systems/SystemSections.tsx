import { Button } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { holdsIn } from '#shared/rules/system.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { RealmSystems } from './RealmSystems.tsx';
import './systems.css';
import { useSystems, useSystemViews } from '#renderer/core/systems.ts';

/** An entry's sheets, and the offer of one for each other system that holds where it stands. */
export function SystemSections({ entry }: { entry: Entry }): ReactNode {
  const { subject } = KINDS[entry.kind];
  const on = useSystems();
  const views = useSystemViews();
  const { data: around } = useRead(
    'entry.get',
    { id: entry.realm?.id ?? entry.id },
    { enabled: entry.realm !== null },
  );
  if (!on) return null;
  const several = on.length > 1;
  const realm = subject === 'realm' ? entry : around;
  const sections = on.flatMap(({ id, name }) => {
    const Section = subject && views.find(({ system }) => system === id)?.sheets?.[subject];
    const holds = holdsIn(realm?.details, id);
    const shown = subject === 'realm' ? holds : id in entry.sheets;
    return Section ? { id, name, Section, holds, shown } : [];
  });
  const offered = sections.filter(({ holds, shown }) => holds && !shown);
  return (
    <>
      {subject === 'realm' && <RealmSystems realm={entry} />}
      {sections.map(
        ({ id, name, Section, holds, shown }) =>
          shown && (
            <div key={id} className="stack" role="group" aria-label={`${name} sheet`}>
              {(several || !holds) && (
                <div className="row">
                  <h2 className="system-name">{name}</h2>
                  {!holds && (
                    <span className="small" style={{ color: 'var(--warning)' }}>
                      It does not hold in {realm?.name}.
                    </span>
                  )}
                  <hr className="grow system-rule" />
                  {subject !== 'realm' && (
                    <IconButton
                      label={`Remove the ${name} sheet`}
                      icon={IconX}
                      onClick={() => act('system.removeSheet', { id: entry.id, system: id })}
                    />
                  )}
                </div>
              )}
              <Section entry={entry} />
            </div>
          ),
      )}
      {offered.length > 0 && (
        <div className="row wrap">
          <span className="muted">Add a sheet</span>
          {offered.map(({ id, name }) => (
            <Button
              key={id}
              variant="default"
              leftSection={<IconPlus size={14} />}
              aria-label={`Add a sheet: ${name}`}
              onClick={() => void act('system.addSheet', { id: entry.id, system: id })}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
