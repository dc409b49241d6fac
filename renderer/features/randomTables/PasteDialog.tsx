import { Button, Checkbox, Modal, NativeSelect, Textarea } from '@mantine/core';
import { attempt } from 'es-toolkit';
import { type ReactNode, useMemo, useState } from 'react';
import { messageOf } from '#shared/refusal.ts';
import {
  type NumberReading,
  type PastedTable,
  readList,
} from '#shared/features/randomTables/paste.ts';
import { formatRange } from '#shared/rules/dice/ranges.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';

const EXAMPLE = '2d6\n2-6 Rain\n7 1d4+1 pilgrims\n8-12 A cart of [[Name of another table]]';
const ROWS_PREVIEWED = 5;

const READINGS: { value: NumberReading; label: string }[] = [
  { value: 'guess', label: 'Whatever they look like' },
  { value: 'ranges', label: 'Ranges' },
  { value: 'weights', label: 'Weights' },
  { value: 'text', label: 'Part of the result' },
];

function Preview({ table: { formula, rows, headings } }: { table: PastedTable }): ReactNode {
  return (
    <div className="stack tight">
      <h3 role="status">
        {countOf(rows.length, 'row')}{' '}
        <span style={{ textTransform: 'none' }}>{formula ? `on ${formula}` : 'by weight'}</span>
      </h3>
      {headings.length > 0 && (
        <p className="muted clipped">Taken for a heading, not a row: {headings.join(' · ')}</p>
      )}
      {rows.slice(0, ROWS_PREVIEWED).map(({ range, weight, text }, index) => (
        <div key={index} className="row">
          <span className="muted" style={{ minWidth: 64 }}>
            {range ? formatRange(range) : `×${weight}`}
          </span>
          <span className="clipped">{text}</span>
        </div>
      ))}
    </div>
  );
}

interface Props {
  id: number;
  isEmpty: boolean;
  onClose(): void;
}

export function PasteDialog({ id, isEmpty, onClose }: Props): ReactNode {
  const [list, setList] = useWaitingText(
    {
      key: `list for ${id}`,
      label: 'Pasted list',
      message: 'Open “Paste a list” again to add these rows.',
    },
    '',
  );
  const [numbers, setNumbers] = useState<NumberReading>('guess');
  const [replace, setReplace] = useState(false);
  const [error, table] = useMemo(() => attempt(() => readList(list, numbers)), [list, numbers]);

  async function paste(): Promise<void> {
    if ((await act('rolls.paste', { id, list, numbers, replace })) === undefined) return;
    setList('');
    onClose();
  }
  return (
    <Modal opened title="Paste a list" size="lg" onClose={onClose}>
      <div className="stack">
        <Textarea
          label="One result on each line"
          description="A plain or numbered list, a Markdown table, or cells from a spreadsheet."
          data-autofocus
          rows={9}
          placeholder={EXAMPLE}
          value={list}
          onChange={(event) => setList(event.target.value)}
        />
        {table && <Preview table={table} />}
        <ErrorText>{!table && list.trim() !== '' && messageOf(error)}</ErrorText>
        <div className="row end wrap">
          <NativeSelect
            label="Numbers at the start of a line are"
            data={READINGS}
            value={numbers}
            onChange={(event) => setNumbers(event.target.value as NumberReading)}
          />
          <div className="grow" style={{ paddingBottom: 6 }}>
            {!isEmpty && (
              <Checkbox
                label="Replace the present rows"
                checked={replace}
                onChange={(event) => setReplace(event.target.checked)}
              />
            )}
          </div>
          <Button disabled={!table} onClick={() => void paste()}>
            {replace ? 'Replace the rows' : 'Add the rows'}
          </Button>
        </div>
      </div>
    </Modal>
  );
}
