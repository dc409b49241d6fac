import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ListedRelation } from '#shared/features/relations/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import { characterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { ANIMA } from '#shared/rules/systems/anima/sheetParts.ts';
import {
  factionSheet,
  type FactionSheet,
  leaving,
  tierReached,
  type Tier,
  TIERS,
} from '#shared/rules/systems/anima/faction/organisations.ts';
import { useCharts, useEntry, useRead } from '#renderer/core/reads.ts';
import { actOnEach } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';

const PAGE = 20;

function Member({
  relation,
  faction,
}: {
  relation: ListedRelation;
  faction: FactionSheet;
}): ReactNode {
  const { other } = relation;
  const member = useEntry(other.id);
  const stored = member?.sheets[ANIMA];
  const charts = useCharts();
  const standing =
    stored === undefined ? undefined : tierReached(faction, characterSheet.parse(stored), charts);
  const tier = TIERS.find((name) => name === relation.rank);
  const unfit =
    tier &&
    standing &&
    TIERS.indexOf(tier) > TIERS.findIndex((name) => name === standing.qualifies);
  return (
    <tr>
      <th scope="row">
        <EntryLink entry={other} />
      </th>
      <td>{relation.rank}</td>
      <td className={unfit ? 'danger' : undefined}>
        {standing
          ? (standing.qualifies ?? 'No tier')
          : member && <span className="muted">No Anima sheet</span>}
      </td>
      <td>{standing?.next && `${standing.next}: ${standing.lacks.join('; ')}`}</td>
      <td className="numeric">
        <FigureValue figure={tier && leaving.run({ tier, badly: false }).enemy} />
      </td>
    </tr>
  );
}

/** A member holds a tier by holding the rank of that name. */
function TiersAsRanks({ entryId }: { entryId: number }): ReactNode {
  const { data: ranks } = useRead('rank.list', { id: entryId });
  const missing = TIERS.filter((tier) => ranks?.every(({ name }) => name !== tier));
  const wanted = missing.toReversed().map((name) => ({ entryId, name }));
  return (
    missing.length > 0 && (
      <Button variant="default" onClick={() => void actOnEach('rank.add', wanted)}>
        Add the tiers as ranks
      </Button>
    )
  );
}

export function FactionSection({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, ANIMA, factionSheet);
  const [offset, setOffset] = useState(0);
  const { data } = useRead(
    'relation.list',
    { id: entry.id, part: 'members', offset, limit: PAGE },
    { keep: true },
  );
  return (
    <div className="stack anima">
      <Card title="Tiers" tools={<TiersAsRanks entryId={entry.id} />}>
        <p className="muted">Each tier also asks for all that the tiers before it do.</p>
        {TIERS.map((name) => (
          <div key={name} className="stack tight tier">
            <h3>{name}</h3>
            <Fields
              sheet={partOf<FactionSheet[Tier]>(sheet, name)}
              of={name}
              labels={{
                requires: {
                  label: 'Requirements',
                  placeholder:
                    name === TIERS[0] ? 'Stealth or Disguise 30; Medicine 10' : 'Nothing more',
                },
                stipend: 'Gold a month',
                benefits: 'Benefits',
              }}
            />
          </div>
        ))}
      </Card>
      <Card title="Who qualifies">
        {data?.total === 0 ? (
          <p className="muted">Add members to see which tier their skills allow.</p>
        ) : (
          <Table
            label="Who qualifies"
            headings={[
              'Member',
              'Holds',
              'Qualifies as',
              'Lacks',
              numeric('Leaving', 'Creation Points of the enemy made by leaving'),
            ]}
          >
            {data?.ties.map((relation) => (
              <Member key={relation.other.id} relation={relation} faction={sheet.data} />
            ))}
          </Table>
        )}
        <Pager total={data?.total ?? 0} offset={offset} limit={PAGE} onChange={setOffset} />
      </Card>
    </div>
  );
}
