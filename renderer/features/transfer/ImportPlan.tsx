import { Button, Checkbox, NativeSelect, Progress } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Existing, ImportPreview } from '#shared/features/transfer/commands.ts';
import { describeLinks, type ImportReport } from '#shared/features/transfer/report.ts';
import { describeCounts } from '#shared/model/kinds.ts';
import { countOf } from '#shared/text/numbers.ts';
import { act, tell } from '#renderer/core/writes.ts';
import { ErrorText, Warnings } from '#renderer/ui/layout.tsx';
import type { PickedFile } from '#renderer/core/upload.ts';
import { importing } from './dialogs.ts';
import { MappingTable } from './MappingTable.tsx';
import { NamesakeTable } from './NamesakeTable.tsx';
import { type Options, useImport } from './useImport.ts';

const ENCODINGS = [
  { value: 'utf-8', label: 'Unicode' },
  { value: 'windows-1252', label: 'Western (Windows)' },
  { value: 'windows-1250', label: 'Central European (Windows)' },
  { value: 'windows-1251', label: 'Cyrillic (Windows)' },
  { value: 'macintosh', label: 'Western (Mac)' },
  { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
  { value: 'gbk', label: 'Chinese (GBK)' },
];

const EXISTING: { value: Existing; label: string }[] = [
  { value: 'keep', label: 'Leave them as they are' },
  { value: 'update', label: 'Update them, but keep what I have edited here' },
  { value: 'replace', label: 'Replace my edits and settings too' },
  { value: 'copy', label: 'Add them again, as copies' },
];

function outcome({ created, updated }: ImportReport, create: string, update: string): string {
  const made = `${create} ${describeCounts(created)}`;
  return updated > 0
    ? `${made}, and ${update} ${countOf(updated, 'entry', 'entries')}.`
    : `${made}.`;
}

function summary({ problems, changes, report }: ImportPreview): string {
  if (problems.length > 0) return 'Mend the file, or send the column elsewhere.';
  return changes ? `This ${outcome(report, 'creates', 'updates')}` : 'This changes nothing.';
}

export function ImportPlan({ files }: { files: Promise<PickedFile[]> }): ReactNode {
  const [options, setOptions] = useState<Options>({ existing: 'keep' });
  const [underWay, setUnderWay] = useState(false);
  const { title, sent, source, preview, answered, error } = useImport(files, options);

  async function confirm(from: string): Promise<void> {
    setUnderWay(true);
    const report = await act('transfer.import', { source: from, ...options });
    setUnderWay(false);
    if (!report) return;
    tell(outcome(report, 'Created', 'updated'));
    importing.set(null);
  }

  const links = preview?.report.links;
  return (
    <>
      <div className="row">
        <p className="grow clipped">
          <b>{title}</b> <span className="muted">{preview && `· ${preview.format}`}</span>
        </p>
        {source && (
          <label className="row muted" title="Try another if accented letters look wrong">
            Encoding
            <NativeSelect
              aria-label="Encoding"
              data={ENCODINGS}
              value={options.encoding ?? preview?.encoding ?? 'utf-8'}
              onChange={({ target }) =>
                setOptions({ existing: options.existing, encoding: target.value })
              }
            />
          </label>
        )}
      </div>
      {!preview && !error && (
        <>
          <p className="muted">Reading the files…</p>
          <Progress aria-label="Reading the files" animated value={100 * sent} />
        </>
      )}
      <ErrorText>{error}</ErrorText>
      {preview && source && (
        <>
          {preview.earlier && (
            <Checkbox
              label={`This is a later version of “${preview.earlier.name}”, which was imported before`}
              checked={options.sameSource ?? preview.earlier.same}
              onChange={({ target }) =>
                setOptions({ ...options, sameSource: target.checked, mergeInto: {} })
              }
            />
          )}
          {preview.mapping && (
            <MappingTable
              mapping={preview.mapping}
              chosen={options.mapping}
              onChange={(mapping) => setOptions({ ...options, mapping, mergeInto: {} })}
            />
          )}
          <NamesakeTable
            namesakes={preview.namesakes}
            chosen={options}
            onChange={(choice) => setOptions({ ...options, ...choice })}
          />
          {(preview.known > 0 || preview.hasSettings || options.existing !== 'keep') && (
            <NativeSelect
              label="What the campaign has already"
              data={EXISTING}
              value={options.existing}
              onChange={({ target }) =>
                setOptions({ ...options, existing: target.value as Existing })
              }
            />
          )}
          <div
            className="scrolls stack tight"
            style={{ maxHeight: '22vh' }}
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
            <p className="grow">
              <b>{summary(preview)}</b>{' '}
              {links && links.resolved + links.unresolved > 0 && (
                <span className="muted">{describeLinks(links)}</span>
              )}
            </p>
            <Button
              style={{ flex: 'none' }}
              disabled={
                preview.problems.length > 0 || !preview.changes || answered !== options || underWay
              }
              onClick={() => void confirm(source)}
            >
              Import
            </Button>
          </div>
        </>
      )}
    </>
  );
}
