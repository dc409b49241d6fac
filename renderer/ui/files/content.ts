import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type AttachedFile, MAX_FILE_BYTES } from '#shared/model/file.ts';
import { ask } from '#renderer/core/connection.ts';
import { readBase64 } from '#renderer/core/files.ts';
import { queryClient } from '#renderer/core/reads.ts';

export interface ShownFile extends AttachedFile {
  id: number;
  name: string;
  forPlayers?: boolean;
}

async function readContent({ id, bytes, forPlayers }: ShownFile): Promise<Blob> {
  let content = new Blob();
  while (content.size < bytes) {
    const input = { id, offset: content.size };
    const piece = atob(await ask(forPlayers ? 'players.readFile' : 'file.read', input));
    if (!piece) throw new Error('The file changed while it was being read.');
    const decoded = new Uint8Array(piece.length);
    for (let index = 0; index < piece.length; index++) decoded[index] = piece.charCodeAt(index);
    // With this type, a browser never takes it for a page.
    content = new Blob([content, decoded], { type: 'application/octet-stream' });
  }
  return content;
}

const contentQuery = (file: ShownFile): { queryKey: string[]; queryFn(): Promise<Blob> } => ({
  queryKey: ['file.read', file.hash],
  queryFn: () => readContent(file),
});

export const useContent = (file: ShownFile): UseQueryResult<Blob> => useQuery(contentQuery(file));
export const contentOf = (file: ShownFile): Promise<Blob> =>
  queryClient.fetchQuery(contentQuery(file));

/** A chosen file, as `file.add` and `file.replace` take it. */
export async function uploadOf(file: File): Promise<{ name: string; base64: string }> {
  return {
    name: file.name.slice(-200),
    base64: await readBase64(file, `${file.name} is too large. A file`, MAX_FILE_BYTES),
  };
}
