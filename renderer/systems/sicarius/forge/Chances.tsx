import { sortBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { explainIssue } from '#shared/refusal.ts';
import { link as linkSchema } from '#shared/rules/systems/sicarius/inputs.ts';
import {
  fireChance,
  HELD_LINK,
  hungSpellRank,
  idleState,
} from '#shared/rules/systems/sicarius/item/forge.ts';
import { type ItemSheet, websOf } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import { useSicariusRealms } from '../realms.ts';

const PAGE = 20;

export function Chances({
  sheet,
  hereId,
}: {
  sheet: ItemSheet;
  hereId: number | undefined;
}): ReactNode {
  const realms = sortBy(useSicariusRealms(), [({ level }) => level ?? Infinity]);
  const charts = useCharts();
  const [typed, setTyped] = useState(String(HELD_LINK));
  const [offset, setOffset] = useState(0);
  const { data: link, error } = linkSchema.safeParse(readNumber(typed));
  const ranked = websOf(sheet).filter(([, web]) => hungSpellRank(web));
  if (ranked.length === 0 || realms.length === 0) return null;
  return (
    <Card
      title="Chance to fire in each realm"
      tools={
        <label className="row">
          Link
          <input
            className="input number"
            style={{ width: 56 }}
            aria-invalid={link === undefined}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
      }
    >
      <ErrorText>{error && explainIssue(error)}</ErrorText>
      <div style={{ overflowX: 'auto' }}>
        <Table headings={['Realm', ...ranked.map(([, web]) => numeric(web.name))]}>
          {realms.slice(offset, offset + PAGE).map((realm) => (
            <tr key={realm.id}>
              <th scope="row">
                <span className="row">
                  <Level value={realm.level} />
                  <EntryLink entry={realm} />
                  {realm.id === hereId && <b className="small">here</b>}
                </span>
              </th>
              {ranked.map(([id, web]) => {
                const idle = idleState(web, sheet, charts);
                if (idle)
                  return (
                    <td key={id} className="numeric muted">
                      {idle}
                    </td>
                  );
                const chance = link === undefined ? undefined : fireChance(web, link, realm.level);
                return (
                  <td key={id} className="numeric">
                    <FigureValue
                      figure={chance && { ...chance, label: `${web.name} in ${realm.name}` }}
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </Table>
      </div>
      <Pager total={realms.length} offset={offset} limit={PAGE} onChange={setOffset} />
    </Card>
  );
}
