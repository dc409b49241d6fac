import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import { isBuiltIn, systemIds } from '#shared/rules/loadedSystems.ts';
import { useRealms } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import {
  Builder,
  BUILDER_ROUTE,
  builderPath,
  NewSystem,
} from '#renderer/features/ownSystems/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { HoldsBox } from './RealmSystems.tsx';
import { useSystems, useSystemIds } from '#renderer/core/systems.ts';
import { help } from '#renderer/ui/help.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';

function WhereTheyHold(): ReactNode {
  const on = useSystems();
  const realms = useRealms();
  if (!on?.length || realms.length === 0) return null;
  return (
    <Card title="Where they hold">
      <p className="muted">
        Whoever stands in a realm is offered the sheets of the systems that hold there. Until you
        choose, all of them do.
      </p>
      <table className="sheet-table" aria-label="Where they hold">
        <thead>
          <tr>
            <th>Realm</th>
            {on.map(({ id, name }) => (
              <th key={id}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {realms.map((realm) => (
            <tr key={realm.id}>
              <th scope="row">
                <EntryLink entry={realm} />
              </th>
              {on.map((system) => (
                <td key={system.id}>
                  <HoldsBox realm={realm} system={system} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

export function SystemsScreen(): ReactNode {
  const [systems, on] = [useSystems(systemIds()), useSystemIds()];
  const [isBuilding, chosen] = useRoute<{ id: string; pane?: string; sheet?: string }>(
    BUILDER_ROUTE,
  );
  if (isBuilding) return <Builder {...chosen} />;
  if (!systems) return null;
  return (
    <div className="screen">
      <header>
        <h1>Rule systems</h1>
        <p className="muted">
          A system that is off is out of sight everywhere, and all that you entered for it is kept.
          For any other game, build a system of your own, or switch them all off.
        </p>
      </header>
      <div className="stack" style={{ maxWidth: 860 }}>
        <div className="card stack">
          {systems.map((system) => (
            <div key={system.id} className="stack" style={{ gap: 2 }}>
              <Switch
                label={<b>{system.name}</b>}
                checked={on.includes(system.id)}
                onChange={({ target }) =>
                  void act('system.switch', { id: system.id, on: target.checked })
                }
              />
              <p className="muted" style={{ marginLeft: 46 }}>
                {system.about}{' '}
                {!isBuiltIn(system.id) && (
                  <Link href={builderPath(system.id)}>Edit {system.name}</Link>
                )}
                {system.manual && (
                  <LinkButton onClick={() => help.set(system.manual ?? null)}>
                    Read about {system.name}
                  </LinkButton>
                )}
              </p>
            </div>
          ))}
        </div>
        <NewSystem />
        <WhereTheyHold />
      </div>
    </div>
  );
}
