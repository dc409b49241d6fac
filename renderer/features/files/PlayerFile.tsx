import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { FileView } from '#renderer/ui/files/FileView.tsx';
import './gallery.css';
import { useLinkedPage } from './useLinkedPage.ts';

function LargePicture({
  name,
  ...input
}: {
  entryId: number;
  hash: string;
  name: string;
}): ReactNode {
  const { data } = useRead('players.picture', input);
  return (
    data && (
      <img
        className="large-picture"
        src={`data:${data.mediaType};base64,${data.base64}`}
        alt={name}
      />
    )
  );
}

export function PlayerFile({ id }: { id: number }): ReactNode {
  const { data: file } = useRead('players.file', { id });
  const name = useRead('players.entry', { id }).data?.name;
  const page = useLinkedPage(id);
  if (!file || !name) return null;
  return (
    <section className="card stack" aria-label="File">
      <FileView file={{ ...file, id, name, forPlayers: true }} page={page} />
      {file.view === 'picture' && <LargePicture entryId={id} hash={file.hash} name={name} />}
    </section>
  );
}
