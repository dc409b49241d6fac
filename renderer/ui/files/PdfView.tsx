import { TextInput } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { clamp, noop } from 'es-toolkit';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { messageOf } from '#shared/refusal.ts';
import { IconButton } from '../IconButton.tsx';
import { ErrorText } from '../layout.tsx';
import type { ShownFile } from './content.ts';
import { drawPage, openPdf } from './pdf.ts';

const [MIN_ZOOM, MAX_ZOOM, ZOOM_STEP] = [0.5, 3, 0.25];
const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function Pages({
  pdf,
  name,
  firstPage,
}: {
  pdf: PDFDocumentProxy;
  name: string;
  firstPage: number;
}): ReactNode {
  const [wanted, setWanted] = useState(firstPage);
  const [typed, setTyped] = useState<string>();
  const [zoom, setZoom] = useState(1);
  const [problem, setProblem] = useState('');
  const page = clamp(wanted, 1, pdf.numPages);
  const frame = useRef<HTMLDivElement>(null);
  const { ref: ruler, width } = useElementSize();

  useEffect(() => {
    let isWanted = width > 0;
    if (isWanted)
      drawPage(pdf, page, Math.floor(width * zoom)).then(
        (sheet) => {
          if (!isWanted) return;
          setProblem('');
          frame.current?.replaceChildren(sheet);
        },
        (error) => isWanted && setProblem(`Page ${page} cannot be drawn: ${messageOf(error)}`),
      );
    return () => void (isWanted = false);
  }, [pdf, page, width, zoom]);

  function turnTo(number: number): void {
    setWanted(number);
    frame.current?.parentElement?.scrollTo({ top: 0 });
  }
  function turnByKey({ key }: KeyboardEvent): void {
    // A page that is wider than its frame needs the arrows for scrolling.
    if (TURNS[key] && zoom <= 1) turnTo(page + TURNS[key]);
  }
  return (
    <>
      <div className="row">
        <IconButton
          label="Previous page"
          icon={IconChevronLeft}
          disabled={page === 1}
          onClick={() => turnTo(page - 1)}
        />
        <TextInput
          aria-label="Page"
          inputMode="numeric"
          w={56}
          value={typed ?? page}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (/^\d+$/.test(value)) turnTo(Number(value));
          }}
          onBlur={() => setTyped(undefined)}
        />
        <span className="muted">of {pdf.numPages}</span>
        <IconButton
          label="Next page"
          icon={IconChevronRight}
          disabled={page === pdf.numPages}
          onClick={() => turnTo(page + 1)}
        />
        <span className="grow" />
        <IconButton
          label="Zoom out"
          icon={IconZoomOut}
          disabled={zoom <= MIN_ZOOM}
          onClick={() => setZoom(zoom - ZOOM_STEP)}
        />
        <IconButton
          label="Zoom in"
          icon={IconZoomIn}
          disabled={zoom >= MAX_ZOOM}
          onClick={() => setZoom(zoom + ZOOM_STEP)}
        />
      </div>
      <ErrorText>{problem}</ErrorText>
      <div
        className="pdf-frame"
        role="document"
        aria-label={`Page ${page} of ${name}`}
        tabIndex={0}
        onKeyDown={turnByKey}
      >
        <div ref={ruler} />
        <div ref={frame} />
      </div>
    </>
  );
}

export function PdfView({ file, firstPage }: { file: ShownFile; firstPage: number }): ReactNode {
  const [opened, setOpened] = useState<PDFDocumentProxy | Error>();
  const { hash, bytes, name } = file;
  useEffect(() => {
    let isWanted = true;
    const show = (result: PDFDocumentProxy | Error): void => {
      if (isWanted) setOpened(result);
    };
    const task = openPdf({ hash, bytes }, show);
    task.promise.then(show, show);
    return () => {
      isWanted = false;
      task.destroy().catch(noop);
    };
  }, [hash, bytes]);
  if (!opened) return <output className="muted">Opening…</output>;
  if ('numPages' in opened) return <Pages pdf={opened} name={name} firstPage={firstPage} />;
  const cause = opened.name === 'PasswordException' ? 'is locked by a password' : 'is damaged';
  return <ErrorText>This PDF {cause}, so it cannot be shown. You can still save it.</ErrorText>;
}
