import { IconCheck, IconPencil, IconPlus, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { RandomTable } from '#shared/features/randomTables/commands.ts';
import { rowRange, rowWeight } from '#shared/features/randomTables/model.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { formatOdds } from '#shared/rules/dice/odds.ts';
import { formatRange, parseRange, type Range } from '#shared/rules/dice/ranges.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { refreshed } from '#renderer/core/reads.ts';
import { asIs, type Codec, useDraft } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { numberCodec } from '#renderer/ui/codecs.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Field, NumberField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { DraftEditor } from '#renderer/ui/markdown/MarkdownField.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';

const ROWS_ON_A_PAGE = 50;

const rangeCodec: Codec<Range | null, string> = {
  format: (range) => (range ? formatRange(range) : ''),
  parse: (typed) => (typed.trim() === '' ? null : parseOrRefuse(rowRange, parseRange(typed))),
  deferred: true,
};

type ListRow = RandomTable['rows'][number];

function ResultEditor({ row, label }: { row: ListRow; label: string }): ReactNode {
  const draft = useDraft(label, bindRow<string>('rolls.updateRow', row, 'text'), asIs());
  const callTable = (id: number): unknown =>
    act('rolls.updateRow', {
      id: row.id,
      set: { text: `${row.text.trimEnd()} [[#${id}]]`.trimStart() },
      base: { text: row.text },
    });
  return (
    <div className="stack tight">
      <DraftEditor compact autoFocus label={label} placeholder="2d6 wolves" draft={draft} />
      <EntryPicker label="Call a table" kinds={['table']} creates={['table']} onPick={callTable} />
    </div>
  );
}

interface RowProps {
  row: ListRow;
  number: number;
  byRanges: boolean;
  /** The odds of the table's likeliest row, which has the longest bar. */
  likeliest: number;
  editing: boolean;
  onEdit(id?: number): void;
}

function Row({ row, number, byRanges, likeliest, editing, onEdit }: RowProps): ReactNode {
  return (
    <tr>
      <td>
        {byRanges ? (
          <Field
            label={`Range of row ${number}`}
            binding={bindRow<Range | null>('rolls.updateRow', row, 'range')}
            codec={rangeCodec}
          />
        ) : (
          <NumberField
            label={`Weight of row ${number}`}
            binding={bindRow<number>('rolls.updateRow', row, 'weight')}
            codec={numberCodec(rowWeight)}
          />
        )}
      </td>
      <td onDoubleClick={() => onEdit(row.id)}>
        {editing ? (
          <ResultEditor row={row} label={`Result of row ${number}`} />
        ) : (
          <Prose text={row.text} />
        )}
      </td>
      <td className="numeric">
        {formatOdds(row.probability)}
        <div className="odds-bar" style={{ width: `${(100 * row.probability) / likeliest}%` }} />
      </td>
      <td className="numeric">
        <IconButton
          label={`${editing ? 'Close' : 'Edit'} row ${number}`}
          icon={editing ? IconCheck : IconPencil}
          onClick={() => onEdit(editing ? undefined : row.id)}
        />
        <IconButton
          label={`Remove row ${number}`}
          icon={IconX}
          onClick={() => act('rolls.removeRow', { id: row.id })}
        />
      </td>
    </tr>
  );
}

export function Rows({ table: { id, formula, rows } }: { table: RandomTable }): ReactNode {
  const [offset, setOffset] = useState(0);
  const [editedId, setEditedId] = useState<number>();
  const likeliest = Math.max(0, ...rows.map(({ probability }) => probability)) || 1;

  async function add(): Promise<void> {
    const added = await act('rolls.addRow', { tableId: id });
    if (added === undefined) return;
    await refreshed();
    setEditedId(added);
    setOffset(rows.length - (rows.length % ROWS_ON_A_PAGE));
  }
  return (
    <>
      {rows.length > 0 && (
        <table className="sheet-table table-rows" aria-label="Rows">
          <thead>
            <tr>
              <th style={{ width: 92 }}>{formula === null ? 'Weight' : 'Range'}</th>
              <th>Result</th>
              <th style={{ width: 88 }} className="numeric">
                Odds
              </th>
              <td style={{ width: 54 }} />
            </tr>
          </thead>
          <tbody>
            {rows.slice(offset, offset + ROWS_ON_A_PAGE).map((row, index) => (
              <Row
                key={row.id}
                row={row}
                number={offset + index + 1}
                byRanges={formula !== null}
                likeliest={likeliest}
                editing={row.id === editedId}
                onEdit={setEditedId}
              />
            ))}
          </tbody>
        </table>
      )}
      <div className="row" style={{ justifyContent: 'space-between' }}>
        <LinkButton className="row" onClick={add}>
          <IconPlus size={13} /> Add a row
        </LinkButton>
        <Pager total={rows.length} offset={offset} limit={ROWS_ON_A_PAGE} onChange={setOffset} />
      </div>
    </>
  );
}
