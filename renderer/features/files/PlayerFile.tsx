import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { FileView } from '#renderer/ui/files/FileView.tsx';
import { Picture } from '#renderer/ui/pictures.tsx';
import './gallery.css';
import { useLinkedPage } from './useLinkedPage.ts';

export function PlayerFile({ id }: { id: number }): ReactNode {
  const { data: file } = useRead('players.file', { id });
  const name = useRead('players.entry', { id }).data?.name;
  const page = useLinkedPage(id);
  if (!file || !name) return null;
  return (
    <section className="card stack" aria-label="File">
      <FileView file={{ ...file, name }} page={page} />
      {file.view === 'picture' && <Picture className="large-picture" hash={file.hash} alt={name} />}
    </section>
  );
}
