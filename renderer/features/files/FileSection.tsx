import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { FileChooser } from '#renderer/ui/FileChooser.tsx';
import { withUploaded } from '#renderer/ui/files/content.ts';
import { FileView } from '#renderer/ui/files/FileView.tsx';
import { Picture } from '#renderer/ui/pictures.tsx';
import './gallery.css';
import { PictureUses } from './PictureUses.tsx';
import { useLinkedPage } from './useLinkedPage.ts';

export function FileSection({ entry: { id, name } }: { entry: EntryHead }): ReactNode {
  const { data: file } = useRead('file.get', { id });
  const page = useLinkedPage(id);
  if (file === undefined) return null;

  const replace = (chosen: File): Promise<unknown> =>
    withUploaded([chosen], async ([content]) => content && act('file.replace', { id, ...content }));
  const chooser = (
    <FileChooser label="New content" onChoose={replace}>
      {(open) => (
        <Button variant="default" onClick={open}>
          {file ? 'Replace…' : 'Choose a file…'}
        </Button>
      )}
    </FileChooser>
  );
  return (
    <section className="card stack" aria-label="File">
      {file ? (
        <FileView file={{ ...file, name }} page={page} tools={chooser} />
      ) : (
        <div>{chooser}</div>
      )}
      {file?.view === 'picture' && (
        <>
          <Picture className="large-picture" hash={file.hash} alt={name} />
          <PictureUses hash={file.hash} except={id} />
        </>
      )}
    </section>
  );
}
