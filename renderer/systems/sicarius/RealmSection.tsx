import { sortBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Entry, Realm } from '#shared/model/entry.ts';
import { appearanceSteps } from '#shared/rules/systems/sicarius/formulas/crossing.ts';
import { mutateChance } from '#shared/rules/systems/sicarius/formulas/occult.ts';
import {
  defaultAppearance,
  leaning,
  natureOf,
  occultModifier,
  pairOwner,
  stepsBetween,
} from '#shared/rules/systems/sicarius/sheets/realm.ts';
import { karmDivisor } from '#shared/rules/systems/sicarius/formulas/spells.ts';
import { bindSheet } from '#renderer/core/bindings.ts';
import { optionalNumber } from '#renderer/ui/codecs.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { NumberField } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, Tile } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import { useSicariusRealms } from './realms.ts';

const PAGE = 15;

function Meaning({ level }: { level: number | null }): ReactNode {
  const nature = natureOf(level);
  return (
    <Card title="What its level means" tools={<span className="muted">{leaning(level)}</span>}>
      <div className="tiles">
        <Tile label="Occult modifier" note="on rolls made here">
          <FigureValue figure={occultModifier(level)} signed />
        </Tile>
        <Tile label="Karm divisor" note="divides a spell’s POW">
          <FigureValue figure={karmDivisor(level)} />
        </Tile>
        <Tile label="Mutate chance" note="for those born today">
          <FigureValue
            figure={level === null ? undefined : mutateChance.run({ birthChaos: level }).chance}
          />
        </Tile>
        <Tile
          label="Natives are barred by"
          note={nature ? `as creatures of ${nature.side}` : 'they have no nature'}
        >
          {nature?.ward ?? 'No ward'}
        </Tile>
      </div>
      {level === null && (
        <p className="muted">
          With no level set, this realm counts as 0 in rolls and confers no nature or bloodline.
        </p>
      )}
    </Card>
  );
}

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
  return (
    <>
      <Meaning level={realm.level} />
      {realms.length > 1 && (
        <Steps realm={realm} others={realms.filter((other) => other !== realm)} />
      )}
    </>
  );
}
