import type { ReactNode } from 'react';
import type { Entry, Realm } from '#shared/model/entry.ts';
import { doorwaysOf } from '#shared/rules/systems/energy/portals.ts';
import { ENERGY, type RealmSheet } from '#shared/rules/systems/energy/sheets.ts';
import { challengeOf, distance } from '#shared/rules/systems/energy/spell.ts';
import { countOf } from '#shared/text/numbers.ts';
import { bindSheet } from '#renderer/core/bindings.ts';
import { useNow, useRealms } from '#renderer/core/reads.ts';
import { optionalNumber } from '#renderer/ui/codecs.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { NumberField } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Remaining } from '#renderer/ui/sheet/Remaining.tsx';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';

const sheetOf = (realm: Realm): RealmSheet | undefined =>
  realm.sheets[ENERGY] as RealmSheet | undefined;

export function OpenPortals({
  realmId,
  travellers = [],
}: {
  realmId: number;
  travellers?: number[];
}): ReactNode {
  const realms = useRealms().map((realm) => ({ ...realm, sheet: sheetOf(realm) }));
  const doorways = doorwaysOf(realmId, realms, useNow());
  if (doorways.length === 0) return null;
  return (
    <Card title="Open portals">
      {doorways.map(({ key: portal, beyond, spaces, until }) => (
        <div key={portal} className="row">
          <p className="grow">
            To <EntryLink entry={beyond} />{' '}
            <span className="muted">
              · {countOf(spaces, 'space')} · <Remaining until={until} /> left
            </span>
          </p>
          <DeedButton
            deed="energy.goThrough"
            actorId={realmId}
            given={{ portal, travellers }}
            of={beyond.name}
          >
            Go through
          </DeedButton>
          <DeedButton
            deed="energy.closePortal"
            actorId={realmId}
            given={{ portal }}
            of={beyond.name}
          >
            Close
          </DeedButton>
        </div>
      ))}
    </Card>
  );
}

function Distance({ here, there }: { here: Realm; there: Realm }): ReactNode {
  // A new distance goes on the realm with the lower id, so that both pages edit one value.
  const pair: [Realm, Realm] = here.id < there.id ? [here, there] : [there, here];
  // An import can renumber the two the other way round.
  const isReversed = sheetOf(pair[1])?.distances[pair[0].id] !== undefined;
  const [owner, other] = isReversed ? [pair[1], pair[0]] : pair;
  const path = ['distances', String(other.id)];
  const binding = bindSheet<number | undefined>(owner.id, ENERGY, sheetOf(owner), path);
  const challenge = binding.value === undefined ? undefined : challengeOf(binding.value);
  return (
    <tr>
      <th scope="row">
        <EntryLink entry={there} />
      </th>
      <td>
        <NumberField
          label={`Spaces to ${there.name}`}
          binding={binding}
          codec={optionalNumber(distance)}
        />
      </td>
      <td className="numeric">
        <FigureValue figure={challenge && { ...challenge, label: `Challenge to ${there.name}` }} />
      </td>
    </tr>
  );
}

export function RealmSection({ entry }: { entry: Entry }): ReactNode {
  const realms = useRealms();
  const here = realms.find(({ id }) => id === entry.id);
  if (!here) return null;
  return (
    <>
      <OpenPortals realmId={entry.id} />
      <Card title="Distances for portals">
        <p className="muted">
          How far each realm lies is your choice, and the same in both directions.
          {realms.length < 2 && ' Make a second realm to set one.'}
        </p>
        {realms.length > 1 && (
          <div className="scrolls">
            <Table
              label="Distances for portals"
              headings={['Realm', numeric('Spaces'), numeric('Challenge')]}
            >
              {realms.map(
                (there) => there !== here && <Distance key={there.id} here={here} there={there} />,
              )}
            </Table>
          </div>
        )}
      </Card>
    </>
  );
}
