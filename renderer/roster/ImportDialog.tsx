import { Button, FileButton, Modal, NativeSelect } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Input } from '../../shared/contract/index.ts';
import {
  AS_FIELD,
  LEFT_OUT,
  MAX_ROSTER_BYTES,
  type RosterPreview,
} from '../../shared/contract/transfer.ts';
import { describeCounts } from '../../shared/model/kinds.ts';
import { call } from '../core/connection.ts';
import { readBase64 } from '../core/files.ts';
import { act, complain, tell } from '../core/writes.ts';
import { ErrorText, Warnings } from '../ui/layout.tsx';
import type { RosterToolProps } from './tools.ts';

const ENCODINGS = [
  { value: 'utf-8', label: 'Unicode' },
  { value: 'windows-1252', label: 'Western (Windows)' },
  { value: 'windows-1250', label: 'Central European (Windows)' },
  { value: 'windows-1251', label: 'Cyrillic (Windows)' },
  { value: 'macintosh', label: 'Western (Mac)' },
  { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
  { value: 'gbk', label: 'Chinese (GBK)' },
];

const TARGET_NAMES: Record<string, string> = {
  [AS_FIELD]: 'A free field',
  [LEFT_OUT]: 'Leave out',
};

function Mapping({
  preview,
  onChange,
}: {
  preview: RosterPreview;
  onChange(mapping: string[]): void;
}): ReactNode {
  const mapping = preview.columns.map(({ target }) => target);
  return (
    <div className="scrolls" style={{ maxHeight: '42vh' }}>
      <table className="sheet-table" style={{ tableLayout: 'fixed' }}>
        <thead>
          <tr>
            <th style={{ width: 130 }}>Column</th>
            <th style={{ width: 150 }}>Goes to</th>
            <th colSpan={3}>First rows</th>
          </tr>
        </thead>
        <tbody>
          {preview.columns.map(({ header, target, samples }, index) => (
            <tr key={index}>
              <th scope="row" className="clipped">
                {header || `Column ${index + 1}`}
              </th>
              <td>
                <select
                  className="input"
                  aria-label={`${header || `Column ${index + 1}`} goes to`}
                  value={target}
                  onChange={(event) => onChange(mapping.with(index, event.target.value))}
                >
                  {preview.targets.map((option) => (
                    <option key={option} value={option}>
                      {TARGET_NAMES[option] ?? option}
                    </option>
                  ))}
                </select>
              </td>
              {samples.map((sample, row) => (
                <td key={row} className="clipped muted">
                  {sample}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ImportDialog({ onClose }: RosterToolProps): ReactNode {
  const [fileName, setFileName] = useState<string>();
  const [preview, setPreview] = useState<RosterPreview>();
  const [importing, setImporting] = useState(false);
  // Not a query: the file would be its key, and every change would read it again.
  const {
    mutate: look,
    variables: source,
    error,
    isPending,
  } = useMutation({
    networkMode: 'always',
    mutationFn: (input: Input<'roster.preview'>) => call('roster.preview', input),
    onSettled: (result) => setPreview(result),
  });

  async function choose(file: File): Promise<void> {
    look({ base64: await readBase64(file, 'A roster file', MAX_ROSTER_BYTES) });
    setFileName(file.name);
  }
  async function confirm(input: Input<'roster.import'>): Promise<void> {
    setImporting(true);
    const report = await act('roster.import', input);
    setImporting(false);
    if (!report) return;
    tell(`Created ${describeCounts(report.created)}.`);
    onClose();
  }

  const ready = preview?.problems.length === 0 && Object.keys(preview.report.created).length > 0;
  return (
    <Modal opened title="Import a roster" size={860} onClose={onClose}>
      <div className="stack">
        <div className="row end">
          <FileButton
            accept=".csv,.tsv,.txt"
            inputProps={{
              'aria-label': 'Roster file',
              onClick: ({ currentTarget }) => (currentTarget.value = ''),
            }}
            onChange={(file) => void (file && choose(file).catch(complain))}
          >
            {(props) => (
              <Button {...props} variant={fileName ? 'default' : 'filled'} data-autofocus>
                Choose a file…
              </Button>
            )}
          </FileButton>
          <p className="grow muted" style={{ alignSelf: 'center' }}>
            {fileName ??
              'Only a Name column is needed. Stats go by their letters or names, skills read “Sword 53; Evade 30”, and other columns become fields.'}
          </p>
          {source && (
            <NativeSelect
              aria-label="Encoding"
              data={ENCODINGS}
              value={source.encoding ?? 'utf-8'}
              onChange={(event) => look({ base64: source.base64, encoding: event.target.value })}
            />
          )}
        </div>
        <ErrorText>{error?.message}</ErrorText>
        {preview && source && (
          <>
            <Mapping preview={preview} onChange={(mapping) => look({ ...source, mapping })} />
            <div
              className="scrolls stack tight"
              style={{ maxHeight: '20vh' }}
              tabIndex={0}
              role="group"
              aria-label="Report"
            >
              {preview.problems.map((problem) => (
                <ErrorText key={problem}>{problem}</ErrorText>
              ))}
              {preview.problems.length === 0 && (
                <Warnings label="To know before importing" items={preview.report.warnings} />
              )}
            </div>
            <div className="row">
              <b className="grow">
                {preview.problems.length > 0
                  ? 'Mend the file, or send the column elsewhere.'
                  : `This creates ${describeCounts(preview.report.created)}.`}
              </b>
              <Button
                disabled={!ready || isPending || importing}
                onClick={() => void confirm(source)}
              >
                Import
              </Button>
            </div>
          </>
        )}
      </div>
    </Modal>
  );
}
