import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { withExtension } from '#shared/model/file.ts';
import { pictureAddress } from '#shared/model/pictureAddress.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { saveFile } from '#renderer/core/files.ts';
import { complain } from '#renderer/core/writes.ts';
import { IconButton } from '../IconButton.tsx';
import { ErrorText } from '../layout.tsx';
import { onDemand } from '../onDemand.tsx';
import { fetchContent, type ShownFile } from './content.ts';
import './files.css';

const PdfView = onDemand(async () => (await import('./PdfView.tsx')).PdfView);

function sizeInWords(bytes: number): string {
  const [unit, size] = bytes < 2 ** 20 ? ['KB', 2 ** 10] : ['MB', 2 ** 20];
  return `${formatNumber(Math.ceil(bytes / size))} ${unit}`;
}

function Player({ file }: { file: ShownFile }): ReactNode {
  const [failed, setFailed] = useState(false);
  if (failed) return <ErrorText>This file cannot be played here. You can still save it.</ErrorText>;
  const Media = file.view === 'video' ? 'video' : 'audio';
  return (
    <Media
      src={pictureAddress(file.hash)}
      preload="metadata"
      controls
      aria-label={file.name}
      onError={() => setFailed(true)}
    />
  );
}

interface Props {
  file: ShownFile;
  /** Where a PDF opens. */
  page?: number;
  tools?: ReactNode;
}

/** Shows a PDF, plays sound or video, and saves any file. Pictures are drawn by whoever holds them. */
export function FileView({ file, page = 1, tools }: Props): ReactNode {
  const save = async (): Promise<void> =>
    saveFile(
      withExtension(file.name, file.extension),
      await (await fetchContent(file.hash)).blob(),
    );
  return (
    <div className="file-view stack">
      <div className="row">
        <span className="muted grow">
          {file.extension.toUpperCase() || 'File'} · {sizeInWords(file.bytes)}
        </span>
        {tools}
        <IconButton
          label={`Save a copy of ${file.name}`}
          icon={IconDownload}
          onClick={() => void save().catch(complain)}
        />
      </div>
      {file.view === 'pdf' && <PdfView key={file.hash + page} file={file} firstPage={page} />}
      {(file.view === 'audio' || file.view === 'video') && <Player key={file.hash} file={file} />}
    </div>
  );
}
