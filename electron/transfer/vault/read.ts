import { archiveSkeleton } from '../archive/skeleton.ts';
import { addArchive } from '../archive/read.ts';
import { BatchBuilder } from '../batch/builder.ts';
import { emptyBatch, isOurs } from '../batch/batch.ts';
import { CreatureSheets } from '../creatures/sheet.ts';
import { chooseKinds, naming, type Reading, type ImportTask } from '../reading.ts';
import { CANVAS_FILE, folderOf, NOTE_FILE, VAULT_ARCHIVE } from '../source/names.ts';
import { giveStamps, readStamps } from './apart.ts';
import { BASE_FILE } from './bases.ts';
import { addBestiary } from './bestiary.ts';
import { eventsIn, type NoteEvent } from './calendarium/notes.ts';
import { addCalendars } from './calendarium/read.ts';
import { addBoard, readCanvases } from './canvas/read.ts';
import { findCreatures } from './creatures.ts';
import { addFiles } from './files.ts';
import { addMaps, type Mapped, mappedIn } from './leaflet.ts';
import { Linker } from './links.ts';
import { recallVault } from './origin.ts';
import { contentOf, fileAsNote, type Note, noteReader } from './note.ts';
import { linkedFrom, settleAppendixes, settleStamps, StampedEntries } from './ours.ts';
import { titleHeading } from './title.ts';

const MAX_TAGS = 200;

/** The file in "[[a.png|100]]", "![[a.png]]" or "art/a.png". */
const fileIn = (value: string): string => value.replace(/^!?\[\[|(?:\|.*)?\]\]$/g, '');

export async function readVault(task: ImportTask): Promise<Reading> {
  const { source, staging, each } = task;
  const stamps = await readStamps(task);
  const isFile = (path: string): boolean => stamps.get(path)?.isFile === true;
  const files = [...stamps]
    .filter(([path]) => source.has(path) && isFile(path))
    .map(([path, stamp]) => fileAsNote(path, stamp));
  const paths = source.paths.filter(
    (path) => (NOTE_FILE.test(path) || BASE_FILE.test(path)) && !isFile(path),
  );
  const readNote = noteReader(task);
  const notes: Note[] = [];
  each('Reading notes', paths, (path) => notes.push(naming(path, () => readNote(path))));
  const canvases = readCanvases(
    task,
    source.paths.filter((path) => CANVAS_FILE.test(path) && !isFile(path)),
  );
  giveStamps([...notes, ...canvases], stamps);
  settleAppendixes(notes, task);

  const batch = emptyBatch(staging);
  if (source.has(VAULT_ARCHIVE))
    addArchive(task, VAULT_ARCHIVE, await archiveSkeleton(task, VAULT_ARCHIVE), batch);
  const all = [...notes, ...canvases, ...files];
  const builder = new BatchBuilder(task, batch, settleStamps(all, batch, task));
  const stamped = new StampedEntries(task, builder, all);
  const others = notes.filter(({ stamp }) => !stamp);
  const creatures = findCreatures(task, others);
  const sheets = new CreatureSheets(task, builder);
  const { origin, moves } = recallVault(task, [
    ...others,
    ...canvases.filter(({ stamp }) => !stamp),
  ]);
  const { prefix } = origin;
  const mapping = chooseKinds(others, task.mapping, origin);

  const linker = new Linker(task, builder);
  batch.formerKeys = new Map();
  for (const note of all) {
    const { path, draft, stamp } = note;
    const id = stamp?.entry.id ?? builder.newId();
    const titled =
      note.holds?.heading && titleHeading(contentOf(staging, note).body, draft.name) !== '';
    linker.notes.set(path, { id, name: draft.name, titled });
    if (moves.has(path)) batch.formerKeys.set(id, prefix + moves.get(path));
  }

  for (const { path, stamp } of files)
    if (stamp) naming(path, () => stamped.addFile(path, staging.get(stamp.whole)));
  addFiles(task, builder, linker, origin);

  const mapped: Mapped[] = [];
  const events: NoteEvent[] = [];
  each('Reading links', notes, (note) => {
    const { path, draft } = note;
    const stamp = note.stamp && staging.get(note.stamp.whole);
    const content = contentOf(staging, note);
    const { aliases, fields, visibility, pictureField = -1, file } = content;
    const id = linker.notes.get(path)?.id ?? 0;
    const typed: string[] | undefined = file && [];
    const place = {
      id,
      path,
      typed,
      linked: stamp && linkedFrom(stamp),
      byName: stamp?.byName,
      tags: file && content.tags,
    };
    const heading = file ? titleHeading(content.body, draft.name) : '';
    const named = fields[pictureField];
    const picture = named && linker.picture(fileIn(named.value), path);
    if (picture) fields.splice(pictureField, 1);
    content.body = linker.convert(content.body.slice(heading.length), place);
    // A property such as `color: "#c0392b"` holds no tag.
    for (const field of fields)
      field.value = linker.convert(field.value, { ...place, tags: undefined });
    if (file && typed) {
      content.tags = [...new Set(content.tags.map((tag) => tag.replace(/^#(?=.)/, '')))];
      if (content.tags.splice(MAX_TAGS).length > 0)
        task.report.list(`Only the first ${MAX_TAGS} tags are taken from`, path);
      const as_read = JSON.stringify({ aliases, tags: content.tags, picture });
      builder.add('note_files', {
        ...file,
        entry_id: id,
        heading,
        links: typed.join('\n'),
        as_read,
      });
    }
    mapped.push(...mappedIn(note, content));
    if (!stamp) events.push(...eventsIn(note, content, id));
    naming(path, () => {
      if (stamp) return stamped.addNote(note, stamp, content, picture);
      const { tags, body } = content;
      const folderId = builder.folder(folderOf(path));
      builder.addEntry(
        id,
        { ...draft, aliases, tags, fields, body, visibility, folderId },
        { source: prefix + path, picture },
      );
      const creature = creatures.get(note);
      if (creature) sheets.add(id, draft, creature);
    });
  });

  each('Reading canvases', canvases, (canvas) =>
    naming(canvas.path, () => addBoard(task, canvas, { builder, stamped, linker, prefix })),
  );
  addBestiary(task, builder, sheets, prefix);
  addMaps(task, builder, linker, prefix, mapped);
  addCalendars(task, builder, linker, prefix, events);
  const allOurs = batch.tables.entries?.every(isOurs) ?? true;
  return { format: 'Markdown vault', batch, mapping, origin: allOurs ? undefined : origin };
}
