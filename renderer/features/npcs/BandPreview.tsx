import type { ReactNode } from 'react';
import type { Band } from '#shared/features/npcs/commands.ts';
import { phraseOf } from '#shared/features/relations/model.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { Table } from '#renderer/ui/sheet/Table.tsx';

export function BandPreview({ band: { members, relations } }: { band: Band }): ReactNode {
  return (
    <Table
      label="Members"
      headings={[
        { label: 'Rank', width: '11%' },
        { label: 'Member', width: '33%' },
        'Wants',
        { label: 'Relations', width: '27%' },
      ]}
    >
      {members.map(({ name, age, rank, about, wants, spells }, place) => (
        <tr key={place}>
          <td>{rank}</td>
          <td>
            <div className="row" style={{ paddingBlock: 4 }}>
              <Face entry={{ kind: 'npc', name }} size={28} />
              <div>
                <b>{name}</b>
                <div className="muted small">
                  {about ? `${about}, ${age}` : `Aged ${age}`}
                  {spells.length > 0 && `. Casts ${spells.join(', ')}`}
                </div>
              </div>
            </div>
          </td>
          <td>{wants}</td>
          <td className="small">
            {relations
              .filter(({ from }) => from === place)
              .map(({ type, to }) => (
                <div key={to}>
                  <span className="muted">{phraseOf(type)}</span> {members[to]?.name}
                </div>
              ))}
          </td>
        </tr>
      ))}
    </Table>
  );
}
