import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { FileView } from '#renderer/ui/files/FileView.tsx';
import { useLinkedPage } from './useLinkedPage.ts';

export function PlayerFile({ id }: { id: number }): ReactNode {
  const { data: file } = useRead('players.file', { id });
  const name = useRead('players.entry', { id }).data?.name;
  const page = useLinkedPage(id);
  if (!file || !name) return null;
  return (
    <section className="card" aria-label="File">
      <FileView file={{ ...file, id, name, forPlayers: true }} page={page} />
    </section>
  );
}
