import { Button, Checkbox, Modal, Radio, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Output } from '#shared/contract/index.ts';
import { EXPORT_FORMATS, type ExportFormat } from '#shared/features/transfer/commands.ts';
import { describeExport } from '#shared/features/transfer/report.ts';
import { messageOf } from '#shared/refusal.ts';
import { call } from '#renderer/core/connection.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { useRead } from '#renderer/core/reads.ts';
import { complain, tell } from '#renderer/core/writes.ts';
import { FolderField } from '#renderer/shell/start/FolderBrowser.tsx';
import { ErrorText, Warnings } from '#renderer/ui/layout.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { type Exporting, exporting } from './dialogs.ts';

const FORMATS: Record<ExportFormat, { label: string; about: string }> = {
  json: {
    label: 'JSON',
    about:
      'Restores everything, pictures included. Of chosen entries, it is a pack for another campaign.',
  },
  markdown: {
    label: 'Markdown vault',
    about: 'Opens in Obsidian, and imports back with its links, secrets and sheets.',
  },
  csv: { label: 'CSV roster', about: 'The characters, one to a row, for a spreadsheet.' },
  html: {
    label: 'Website',
    about: 'Linked pages with a search, which work from disk in any browser.',
  },
};

const close = (): void => exporting.set(null);

function Form({
  format: first = 'json',
  chosen,
  onDone,
}: Exporting & { onDone(result: Output<'transfer.export'>): void }): ReactNode {
  const [format, setFormat] = useState(first);
  const [players, setPlayers] = useState(false);
  const [onlyChosen, setOnlyChosen] = useState(true);
  const [typed, setTyped] = useState<{ folder?: string; name?: string }>({});
  const [failure, setFailure] = useState<{ out: string; text: string }>();
  const [underWay, setUnderWay] = useState(false);
  const choice = { format, players, ...(onlyChosen && chosen) };
  const {
    data: preview,
    error,
    isPlaceholderData,
  } = useRead('transfer.exportPreview', choice, { keep: true });
  const { folder = preview?.folder ?? '', name = preview?.name ?? '' } = typed;
  const out = `${folder}/${name}`;

  async function save(): Promise<void> {
    const opening = exporting.get();
    setUnderWay(true);
    await saveAllDrafts();
    // The user may close the dialog and go on reading, and must still hear how it ended.
    const isClosed = (): boolean => exporting.get() !== opening;
    try {
      const result = await call('transfer.export', { ...choice, out });
      if (!isClosed()) onDone(result);
      else
        tell(
          [`Exported ${describeExport(result)} to ${result.out}.`, ...result.warnings].join(' '),
        );
    } catch (cause) {
      if (isClosed()) complain(cause);
      else setFailure({ out, text: messageOf(cause) });
    }
    setUnderWay(false);
  }
  return (
    <form className="stack" onSubmit={submitting(save)}>
      <Radio.Group
        aria-label="Format"
        value={format}
        onChange={(value) => {
          setFormat(value as ExportFormat);
          setTyped({ folder: typed.folder });
        }}
      >
        <div className="stack">
          {EXPORT_FORMATS.map((value) => (
            <Radio
              key={value}
              value={value}
              label={FORMATS[value].label}
              description={FORMATS[value].about}
            />
          ))}
        </div>
      </Radio.Group>
      {chosen && (
        <Checkbox
          label={`Only ${chosen.ids ? 'the chosen entries' : 'the rows that pass the filters'}, and what they hold`}
          checked={onlyChosen}
          onChange={({ target }) => setOnlyChosen(target.checked)}
        />
      )}
      <Checkbox
        label="For players: only what is revealed, without secrets"
        checked={players}
        onChange={({ target }) => setPlayers(target.checked)}
      />
      <FolderField folder={folder} onFolder={(next) => setTyped({ ...typed, folder: next })} />
      <TextInput
        label="Name"
        value={name}
        onChange={({ target }) => setTyped({ ...typed, name: target.value })}
      />
      <ErrorText>{error?.message ?? (failure?.out === out && failure.text)}</ErrorText>
      <div className="row">
        <p className="grow">
          <b>{preview && `It will hold ${describeExport(preview)}.`}</b>{' '}
          <span className="muted">
            {preview?.withheld.length
              ? `It leaves out ${preview.withheld.join('; ')}.`
              : !players && 'It includes your secrets.'}
          </span>
        </p>
        <Button
          type="submit"
          style={{ flex: 'none' }}
          disabled={!preview || isPlaceholderData || underWay || !name.trim() || !folder.trim()}
        >
          Export
        </Button>
      </div>
    </form>
  );
}

export function ExportDialog(props: Exporting): ReactNode {
  const [result, setResult] = useState<Output<'transfer.export'>>();
  return (
    <Modal opened title="Export" size="lg" onClose={close}>
      {result ? (
        <div className="stack">
          <p role="status">Exported {describeExport(result)}.</p>
          <TextInput
            label="It is here"
            readOnly
            value={result.out}
            onFocus={({ target }) => target.select()}
          />
          <Warnings label="To know" items={result.warnings} />
          <Button ml="auto" autoFocus onClick={close}>
            Done
          </Button>
        </div>
      ) : (
        <Form {...props} onDone={setResult} />
      )}
    </Modal>
  );
}
