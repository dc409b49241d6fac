import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { isBuiltIn } from '#shared/rules/loadedSystems.ts';
import { holdsIn } from '#shared/rules/system.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { OfferButton } from '#renderer/ui/offers.tsx';
import { OwnSheetSection } from '#renderer/features/ownSystems/index.ts';
import { BuilderToggle, setBuilding, useBuilding } from '#renderer/features/statBlocks/index.ts';
import './systems.css';
import { useSystems, useSystemViews } from '#renderer/core/systems.ts';

/** The builders that are open on an entry, and the offer of a sheet for each other system that holds where it stands. */
export function SystemSections({ entry }: { entry: Entry }): ReactNode {
  const { subject } = KINDS[entry.kind];
  const on = useSystems();
  const views = useSystemViews();
  const around = useEntry(entry.realm?.id);
  const building = useBuilding(entry.id);
  if (!on) return null;
  const realm = subject === 'realm' ? entry : around;
  const sections = on.flatMap(({ id, name, sheets }) => {
    if (!subject || !sheets[subject]) return [];
    const Section = isBuiltIn(id)
      ? views.find(({ system }) => system === id)?.sheets?.[subject]
      : OwnSheetSection;
    const holds = holdsIn(realm?.details, id);
    const shown = subject === 'realm' ? holds : id in entry.sheets;
    return Section ? { id, name, Section, holds, shown } : [];
  });
  const offered = sections.filter(({ holds, shown }) => holds && !shown);
  return (
    <>
      {sections.map(
        ({ id, name, Section, holds, shown }) =>
          shown &&
          building.includes(id) && (
            <div
              key={id}
              className="stack"
              data-system={id}
              role="group"
              aria-label={`${name} sheet`}
            >
              <div className="row">
                <h2 className="system-name">{name}</h2>
                {!holds && (
                  <span className="small" style={{ color: 'var(--warning)' }}>
                    It does not hold in {realm?.name}.
                  </span>
                )}
                <hr className="grow system-rule" />
                <BuilderToggle entryId={entry.id} system={id} name={name}>
                  Done editing
                </BuilderToggle>
                {subject !== 'realm' && (
                  <IconButton
                    label={`Remove the ${name} sheet`}
                    icon={IconTrash}
                    onClick={() => act('system.removeSheet', { id: entry.id, system: id })}
                  />
                )}
              </div>
              <Section entry={entry} system={id} />
            </div>
          ),
      )}
      {offered.map(({ id, name }) => (
        <OfferButton
          key={id}
          text={`${name} sheet`}
          onClick={() => {
            setBuilding(entry.id, id, true);
            return act('system.addSheet', { id: entry.id, system: id });
          }}
        />
      ))}
    </>
  );
}
