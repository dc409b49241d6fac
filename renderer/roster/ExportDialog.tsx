import { Button, Checkbox, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../shared/text/numbers.ts';
import { saveFile } from '../core/files.ts';
import { useRead } from '../core/reads.ts';
import { act } from '../core/writes.ts';
import { isFiltered } from '../table/layouts.ts';
import { ErrorText } from '../ui/layout.tsx';
import type { RosterToolProps } from './tools.ts';

const PREVIEW_ROWS = 5;

export function ExportDialog({ query: shown, onClose }: RosterToolProps): ReactNode {
  const [players, setPlayers] = useState(false);
  const [onlyShown, setOnlyShown] = useState(true);
  const query = onlyShown ? shown : { list: shown.list, sort: shown.sort };
  const { data: preview, error } = useRead(
    'roster.exportPreview',
    { query, players, limit: PREVIEW_ROWS },
    { keep: true },
  );

  async function save(): Promise<void> {
    const file = await act('roster.export', { query, players });
    if (!file) return;
    saveFile(
      players ? 'roster-for-players.csv' : 'roster.csv',
      new Blob([file.csv], { type: 'text/csv' }),
    );
    onClose();
  }
  return (
    <Modal opened title="Export the roster" size={860} onClose={onClose}>
      <div className="stack">
        {isFiltered(shown) && (
          <Checkbox
            label="Only the rows that pass the filters"
            checked={onlyShown}
            onChange={(event) => setOnlyShown(event.target.checked)}
          />
        )}
        <Checkbox
          label="For players: only revealed characters, without sheets or secrets"
          checked={players}
          onChange={(event) => setPlayers(event.target.checked)}
        />
        <ErrorText>{error?.message}</ErrorText>
        <div className="scrolls" tabIndex={0} role="group" aria-label="The first rows">
          <table className="sheet-table">
            <thead>
              <tr>
                {preview?.header.map((name, index) => (
                  <th key={index} className="clipped">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {preview?.rows.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, index) => (
                    <td key={index} className="clipped" style={{ maxWidth: 220 }}>
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <div className="row">
          <b className="grow">
            {preview && `The file will hold ${countOf(preview.total, 'character')}.`}
          </b>
          <Button onClick={() => void save()}>Export</Button>
        </div>
      </div>
    </Modal>
  );
}
