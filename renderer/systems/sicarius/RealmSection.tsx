import { sortBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Entry, Realm } from '#shared/model/entry.ts';
import { appearanceSteps } from '#shared/rules/systems/sicarius/formulas/crossing.ts';
import {
  defaultAppearance,
  pairOwner,
  stepsBetween,
} from '#shared/rules/systems/sicarius/sheets/realm.ts';
import { bindSheet } from '#renderer/core/bindings.ts';
import { optionalNumber } from '#renderer/ui/codecs.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { NumberField } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import { useSicariusRealms } from './realms.ts';

const PAGE = 15;

function Steps({ realm, others }: { realm: Realm; others: Realm[] }): ReactNode {
  const [offset, setOffset] = useState(0);
  // By level and not by steps, so that a row stays put while its appearance is typed.
  const nearestFirst = sortBy(others, [
    (other) => Math.abs((other.level ?? 0) - (realm.level ?? 0)),
  ]);
  return (
    <Card
      title="Steps to other realms"
      tools={<Pager total={others.length} offset={offset} limit={PAGE} onChange={setOffset} />}
    >
      <Table
        headings={[
          'Realm',
          numeric(
            'Appearance',
            'How unlike the two look. Left empty, it is the gap in Tech Level.',
          ),
          numeric('Steps'),
        ]}
      >
        {nearestFirst.slice(offset, offset + PAGE).map((other) => {
          const [owner, kept] = pairOwner(realm, other);
          return (
            <tr key={other.id}>
              <td>
                <Level value={other.level} /> <EntryLink entry={other} />
              </td>
              <td>
                <NumberField
                  label={`Appearance steps to ${other.name}`}
                  binding={bindSheet(owner.id, 'sicarius', owner.sheets.sicarius, [
                    'appearance',
                    String(kept.id),
                  ])}
                  codec={optionalNumber(appearanceSteps)}
                  placeholder={String(defaultAppearance(realm, other))}
                />
              </td>
              <td className="numeric">
                <FigureValue
                  figure={{ ...stepsBetween(realm, other), label: `Steps to ${other.name}` }}
                />
              </td>
            </tr>
          );
        })}
      </Table>
    </Card>
  );
}

export function RealmSection({ entry }: { entry: Entry }): ReactNode {
  const realms = useSicariusRealms();
  const realm = realms.find(({ id }) => id === entry.id);
  if (!realm) return null;
  if (realms.length < 2)
    return <p className="muted">Steps are set between realms, and this is the only one.</p>;
  return <Steps realm={realm} others={realms.filter((other) => other !== realm)} />;
}
