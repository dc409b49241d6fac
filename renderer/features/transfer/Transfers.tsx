import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { useSignal } from '#renderer/core/signal.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { fromDrop } from './pickedFiles.ts';
import { importFiles, exporting, importing } from './dialogs.ts';
import './transfer.css';

const ImportDialog = onDemand(async () => (await import('./ImportDialog.tsx')).ImportDialog);
const ExportDialog = onDemand(async () => (await import('./ExportDialog.tsx')).ExportDialog);

const filesOf = ({ dataTransfer }: DragEvent): DataTransferItem[] =>
  [...(dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');

/** A note takes anything but a folder. Elsewhere, pictures alone are meant for a portrait or a map. */
function isSource(event: DragEvent): boolean {
  const items = filesOf(event);
  return event.target instanceof Element && event.target.closest('.cm-editor')
    ? items.some((item) => item.webkitGetAsEntry()?.isDirectory)
    : items.some(({ type }) => !type.startsWith('image/'));
}

/** The two dialogs, and the whole window as a place to drop files. */
export function Transfers(): ReactNode {
  const [toImport, toExport] = [useSignal(importing), useSignal(exporting)];
  const [hovering, setHovering] = useState(false);
  useEffect(
    () => () => {
      importing.set(null);
      exporting.set(null);
    },
    [],
  );
  useWindowEvent('dragover', (event) => {
    if (filesOf(event).length > 0) event.preventDefault();
    setHovering(isSource(event));
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => relatedTarget ?? setHovering(false));
  useWindowEvent(
    'drop',
    (event) => {
      setHovering(false);
      if (!isSource(event) || !event.dataTransfer) return;
      event.preventDefault();
      event.stopPropagation();
      exporting.set(null);
      importFiles(fromDrop(event.dataTransfer));
    },
    { capture: true },
  );
  // Left to itself, the window would open a file that nothing takes, in place of the app.
  useWindowEvent('drop', (event) => filesOf(event).length > 0 && event.preventDefault());
  return (
    <>
      {hovering && <div className="drop-here">Drop to preview an import</div>}
      {toImport && <ImportDialog {...toImport} />}
      {toExport && <ExportDialog {...toExport} />}
    </>
  );
}
