import { crc32 } from 'node:zlib';
import { memoize } from 'es-toolkit';
import type { EntryDraft } from '#shared/model/entry.ts';
import { ARMOUR_CLASS } from '#shared/blocks/written.ts';
import { fieldsAreStatBlock } from '#shared/markdown/ownStatBlock.ts';
import { nameKey } from '#shared/text/fold.ts';
import type { NoteFile } from '#electron/core/tables.ts';
import { detached } from '../detached.ts';
import { type Grouped, type ImportTask, tried } from '../reading.ts';
import type { Staging, Staged } from '../staging.ts';
import { NOTE_FILE, baseOf, folderOf } from '../source/names.ts';
import { hasAppendix } from './appendix.ts';
import { BASE_FILE, baseAsNote } from './bases.ts';
import { asList, asText, splitFrontMatter } from '#shared/markdown/frontMatter.ts';
import type { Canvas } from './canvas/format.ts';
import { meaningOf } from './keys.ts';
import { kindNamed, kindOfFolder, templateFolder } from './kinds.ts';
import { readStamp, stageStamp, type StampHead } from './stamp.ts';
import { MAX_NAME, readableName } from './title.ts';

const MAX_NOTE_BYTES = 20 * 2 ** 20;
const MAX_KEY = 100;

/** What a note says, with its links as they stand in its file. */
export interface Content
  extends
    Required<Pick<EntryDraft, 'aliases' | 'tags' | 'fields' | 'body'>>,
    Pick<EntryDraft, 'visibility'> {
  /** The place among its fields of the one that may name its picture. */
  pictureField?: number;
  /** How it stood in its file. Left out for a note that Arbiter made. */
  file?: Pick<NoteFile, 'name' | 'front_matter' | 'has_bom' | 'has_crlf'>;
}

/** What stays in memory of a note. */
export interface Note extends Grouped {
  path: string;
  /** Left out for a file that is no Markdown. */
  content?: Staged<Content>;
  /** Its kind comes from its front matter, not its folder. */
  typed?: boolean;
  /** What its content may hold, so that most is taken from staging only once. */
  holds?: { appendix: boolean; statBlock: boolean; heading: boolean };
  stamp?: StampHead;
  canvas?: Canvas;
  /** Of its whole text. */
  checksum: number;
}

const blank = (): Content => ({ body: '', aliases: [], tags: [], fields: [] });

export const contentOf = (staging: Staging, { content }: Note): Content =>
  content ? staging.get(content) : blank();

export function stageContent(staging: Staging, note: Note, content: Content): void {
  const { body, fields, file } = content;
  note.content = staging.put(content);
  note.holds = {
    appendix: hasAppendix(body),
    statBlock: fieldsAreStatBlock(fields) || /statblock/i.test(body) || ARMOUR_CLASS.test(body),
    heading: file !== undefined && /^\s*#/.test(body),
  };
}

export const titleOf = (path: string): string => baseOf(path).replace(NOTE_FILE, '');

/** True if the key has a meaning here and its value was understood. Any other becomes a field. */
function takeProperty(
  note: Note,
  content: Content,
  [key, value]: [string, unknown],
  { staging, report }: ImportTask,
): boolean {
  const { draft, path } = note;
  switch (meaningOf(key)) {
    case 'aliases':
      content.aliases = content.aliases.concat(asList(value, /,/));
      return true;
    case 'tags':
      content.tags = content.tags.concat(asList(value, /[,\s]/));
      return true;
    case 'visibility': {
      const word = asText(value).toLowerCase();
      if (word === 'players') content.visibility = word;
      return word === 'players' || word === 'hidden';
    }
    case 'type': {
      const kind = kindNamed(asText(value));
      if (kind) [draft.kind, note.group] = [kind, detached(`type: ${asText(value).toLowerCase()}`)];
      note.typed = kind !== undefined;
      // Queries may ask for the user's own word, such as "city".
      return kind === asText(value);
    }
    case 'arbiter': {
      const [refusal, stamp] = tried(() => readStamp(asText(value)));
      if (refusal)
        report.say(`The "arbiter" key of ${path} is kept as a field. ${refusal.message}`);
      else note.stamp = stageStamp(staging, stamp);
      return !refusal;
    }
    default:
      return false;
  }
}

/** Stands for an attached file among the notes, so that its stamp is checked with theirs. */
export function fileAsNote(path: string, stamp: StampHead): Note {
  return { path, group: '', checksum: 0, stamp, draft: { kind: 'file', name: stamp.entry.name } };
}

export function noteReader(task: ImportTask): (path: string) => Note {
  const { source, staging, report } = task;
  const suggested = memoize(kindOfFolder);
  return (path) => {
    source.claim(path);
    const { text, hasBom, hasCrlf } = source.textAsSaved(path, MAX_NOTE_BYTES);
    const { properties, body, problem } = splitFrontMatter(
      BASE_FILE.test(path) ? baseAsNote(text) : text,
    );
    if (problem)
      report.list('Front matter that is not valid YAML is kept as text', `${path} (${problem})`);
    const title = titleOf(path).trim();
    if (title.length > MAX_NAME) report.list(`Names are cut to ${MAX_NAME} characters`, path);

    const { kind, group } = suggested(BASE_FILE.test(path) ? '' : folderOf(path));
    const name = title.slice(0, MAX_NAME) || 'Unnamed note';
    const note: Note = { path, group, checksum: crc32(text), draft: { kind, name } };
    const content = { ...blank(), body };
    for (const [key, value] of Object.entries(properties)) {
      if (takeProperty(note, content, [key, value], task)) continue;
      const field = { name: key, value: asText(value) };
      if (!key.trim() || key.length > MAX_KEY) {
        report.list(
          `Keys that are empty or longer than ${MAX_KEY} characters are renamed in`,
          path,
        );
        field.name = key.slice(0, MAX_KEY).trim() || 'Unnamed';
      }
      if (meaningOf(key) === 'picture') content.pictureField ??= content.fields.length;
      content.fields.push(field);
    }
    if (!note.stamp) {
      const templates = templateFolder(folderOf(path));
      if (templates) [note.draft.kind, note.group, note.typed] = ['note', templates, undefined];
      const readable = readableName(name, properties, body, content.visibility === 'players');
      if (readable !== name) note.draft.name = detached(readable);
      content.aliases = content.aliases.filter((alias) => alias !== readable);
      // Links that are typed later, and those in a plugin's block, may go by the file's name.
      if (![readable, ...content.aliases].map(nameKey).includes(nameKey(name)))
        content.aliases.push(name);
      content.file = {
        name: baseOf(path),
        front_matter: BASE_FILE.test(path) ? '' : text.slice(0, text.length - body.length),
        has_bom: Number(hasBom),
        has_crlf: Number(hasCrlf),
      };
    }
    stageContent(staging, note, content);
    return note;
  };
}
