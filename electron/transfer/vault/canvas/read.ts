import { crc32 } from 'node:zlib';
import type { BatchBuilder } from '../../batch/builder.ts';
import { type ImportTask, naming, tried } from '../../reading.ts';
import { baseOf, CANVAS_FILE, folderOf } from '../../source/names.ts';
import type { Linker } from '../links.ts';
import type { Note } from '../note.ts';
import { linkedFrom, type StampedEntries } from '../ours.ts';
import { MAX_NAME } from '../title.ts';
import { type Canvas, readCanvas } from './format.ts';
import { boardRows } from './rows.ts';

/** A canvas stands among the notes, so that it is linked to, stamped and known again as they are. */
export type CanvasNote = Note & { canvas: Canvas };

const nameOf = (path: string): string =>
  baseOf(path).replace(CANVAS_FILE, '').trim().slice(0, MAX_NAME) || 'Unnamed board';

/** One that cannot be read is refused if it came alone, and otherwise left to be kept as a file. */
export function readCanvases({ source, report }: ImportTask, paths: string[]): CanvasNote[] {
  return paths.flatMap((path) => {
    const [refusal, canvas] = tried(() => naming(path, () => readCanvas(source, path)));
    if (refusal) {
      if (source.paths.length === 1) throw refusal;
      report.say(`A canvas does not become a board. ${refusal.message}`);
      return [];
    }
    source.claim(path);
    const draft = { kind: 'board' as const, name: nameOf(path) };
    return { path, group: '', checksum: crc32(source.text(path)), draft, canvas };
  });
}

interface Vault {
  builder: BatchBuilder;
  stamped: StampedEntries;
  linker: Linker;
  prefix: string;
}

export function addBoard({ staging, report }: ImportTask, note: CanvasNote, vault: Vault): void {
  const { builder, stamped, linker, prefix } = vault;
  const { path, draft, canvas, checksum } = note;
  const stamp = note.stamp && staging.get(note.stamp.whole);
  // The stamp holds the board as it was exported, which is exact for as long as the file is not edited.
  if (stamp?.text === checksum) return stamped.add(path, stamp, { name: draft.name }, {});
  const id = linker.notes.get(path)?.id ?? 0;
  const tables = boardRows(
    canvas,
    linker,
    { id, path, linked: stamp && linkedFrom(stamp), byName: stamp?.byName },
    report,
  );
  if (stamp)
    stamped.add(
      path,
      stamp,
      { name: draft.name },
      { boards: [], board_cards: [], board_arrows: [] },
    );
  else
    builder.addEntry(
      id,
      { ...draft, folderId: builder.folder(folderOf(path)) },
      { source: prefix + path },
    );
  for (const [table, rows] of Object.entries(tables))
    for (const row of rows) builder.add(table, row);
}
