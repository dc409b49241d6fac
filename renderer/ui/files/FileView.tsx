import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useCallback, useState } from 'react';
import { withExtension } from '#shared/model/file.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { saveFile } from '#renderer/core/files.ts';
import { complain } from '#renderer/core/writes.ts';
import { IconButton } from '../IconButton.tsx';
import { ErrorText } from '../layout.tsx';
import { onDemand } from '../onDemand.tsx';
import { contentOf, type ShownFile, useContent } from './content.ts';
import './files.css';

const PdfView = onDemand(async () => (await import('./PdfView.tsx')).PdfView);

/** A note may embed many files, so a larger one waits until it is asked for. */
const OPENS_UNASKED_BYTES = 10 * 2 ** 20;

function sizeInWords(bytes: number): string {
  const [unit, size] = bytes < 2 ** 20 ? ['KB', 2 ** 10] : ['MB', 2 ** 20];
  return `${formatNumber(Math.ceil(bytes / size))} ${unit}`;
}

function Player({ file, content }: { file: ShownFile; content: Blob }): ReactNode {
  const [failed, setFailed] = useState(false);
  const load = useCallback(
    (element: HTMLMediaElement | null) => {
      if (!element) return undefined;
      const address = (element.src = URL.createObjectURL(content));
      return () => URL.revokeObjectURL(address);
    },
    [content],
  );
  if (failed) return <ErrorText>This file cannot be played here. You can still save it.</ErrorText>;
  const Media = file.view === 'video' ? 'video' : 'audio';
  return <Media ref={load} controls aria-label={file.name} onError={() => setFailed(true)} />;
}

function Content({ file, page = 1 }: Pick<Props, 'file' | 'page'>): ReactNode {
  const { data, error } = useContent(file);
  if (error) return <ErrorText>{error.message}</ErrorText>;
  if (!data) return <output className="muted">Opening…</output>;
  if (file.view !== 'pdf') return <Player file={file} content={data} />;
  return <PdfView key={page} content={data} name={file.name} firstPage={page} />;
}

interface Props {
  file: ShownFile;
  /** Where a PDF opens. */
  page?: number;
  /** It stands in a text, and not on its own page. */
  embedded?: boolean;
  tools?: ReactNode;
}

/** Shows a PDF, plays sound or video, and saves any file. Pictures are drawn by whoever holds them. */
export function FileView({ file, page, embedded, tools }: Props): ReactNode {
  const [asked, setAsked] = useState(false);
  const opens = file.view !== 'other' && file.view !== 'picture';
  const isOpen = opens && (asked || !embedded || file.bytes <= OPENS_UNASKED_BYTES);
  const save = async (): Promise<void> =>
    saveFile(withExtension(file.name, file.extension), await contentOf(file));
  return (
    <div className="file-view stack">
      <div className="row">
        <span className="muted grow">
          {file.extension.toUpperCase() || 'File'} · {sizeInWords(file.bytes)}
        </span>
        {tools}
        {opens && !isOpen && (
          <Button variant="default" onClick={() => setAsked(true)}>
            Open
          </Button>
        )}
        <IconButton
          label={`Save a copy of ${file.name}`}
          icon={IconDownload}
          onClick={() => void save().catch(complain)}
        />
      </div>
      {isOpen && <Content key={file.hash} file={file} page={page} />}
    </div>
  );
}
