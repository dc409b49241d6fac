import { isSourcePath } from '#shared/features/transfer/sourcePath.ts';
import type { PickedFile } from '#renderer/core/upload.ts';

export function fromPicker(files: File[]): PickedFile[] {
  return files
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => isSourcePath(path));
}

async function gather(entry: FileSystemEntry, found: PickedFile[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (!isSourcePath(path)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    found.push({ path, file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed in batches, of which the last is empty.
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((...settle) => reader.readEntries(...settle));
  for (let batch = await next(); batch.length > 0; batch = await next())
    await Promise.all(batch.map((inner) => gather(inner, found)));
}

/** Must be called during the drop, after which its items are gone. */
export async function fromDrop({ items }: DataTransfer): Promise<PickedFile[]> {
  const found: PickedFile[] = [];
  await Promise.all(
    [...items].map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry) await gather(entry, found);
      else if (file) found.push(...fromPicker([file]));
    }),
  );
  return found;
}
