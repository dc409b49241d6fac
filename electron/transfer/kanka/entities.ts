import { posix } from 'node:path';
import { lowerCase, memoize, upperFirst } from 'es-toolkit';
import { parseOrRefuse } from '#shared/refusal.ts';
import { writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import { HtmlReader } from '../html/reader.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { type Grouped, naming, type ImportTask } from '../reading.ts';
import { JSON_FILE } from '../source/names.ts';
import type { Staged } from '../staging.ts';
import { Attributes, type Value } from './attributes.ts';
import { galleryRecord, type KankaRecord, MODULES, record, TYPE } from './records.ts';

/** `[character:123]`, `[entity:123|Label]`, `[location:4|anchor:post-7|Label]`, and `{attribute:5|Fallback}`. */
const MARK =
  /\[([a-z_-]{1,50}):(\d{1,15})((?:\|[^[\]]{0,500})?)\]|\{attribute:(\d{1,15})(?:\|([^{}<>]{0,500}))?\}/gi;

const FILE_SOURCE = 'kanka:file/';

/** The folder of a campaign's own module is named as in `starSystems_31`. */
const moduleAt = (path: string): string =>
  upperFirst(lowerCase(path.replace(/(?:_\d+)?\/.*/s, '')));

/** What stays in memory of an entity. */
export interface Entity extends Grouped {
  id: number;
  path: string;
  /** Kanka's id of it among all entities. */
  key: number;
  isCalendar: boolean;
  staged: Staged<KankaRecord>;
}

/** The entities of an export, found under either of Kanka's two kinds of id. */
export class Entities {
  readonly all: Entity[] = [];
  readonly html: HtmlReader;
  readonly attributes: Attributes;
  readonly #task: ImportTask;
  readonly #builder: BatchBuilder;
  readonly #gallery: Map<string, string>;
  readonly #byPostId = new Map<unknown, Entity>();
  readonly #byEntityId = new Map<number, Entity>();
  readonly #byModuleId = new Map<string, Entity>();

  constructor(task: ImportTask, builder: BatchBuilder) {
    const { source, staging, each } = task;
    [this.#task, this.#builder] = [task, builder];
    this.attributes = new Attributes(task);
    const paths = source.paths.filter((path) => JSON_FILE.test(path) && path.includes('/'));
    each('Reading files', paths, (path) =>
      naming(path, () => {
        const json = source.json(path) as { entity?: unknown } | null;
        if (!json?.entity) return;
        const given = parseOrRefuse(record, json);
        if (this.#byEntityId.has(given.entity.id)) return;
        source.claim(path);
        const { name: group = moduleAt(path), kind = 'note' } =
          MODULES[given.entity.type_id ?? 0] ?? {};
        const name = (given.name ?? given.entity.name)?.trim() || 'Unnamed';
        const entity: Entity = {
          id: builder.newId(),
          path,
          key: given.entity.id,
          isCalendar: given.entity.type_id === TYPE.calendar,
          staged: staging.put(given),
          group,
          draft: { kind, name },
        };
        this.#byModuleId.set(`${given.entity.type_id} ${given.id}`, entity);
        // A tag is an entry only if something was written about it.
        if (given.entity.type_id === TYPE.tag && !given.entity.entry && !given.entity.posts?.length)
          entity.id = 0;
        else this.all.push(entity);
        this.attributes.add(given, entity.staged);
        this.#byEntityId.set(given.entity.id, entity);
        for (const post of given.entity.posts ?? []) this.#byPostId.set(post.id, entity);
      }),
    );
    this.#gallery = new Map(
      source.paths
        .filter((path) => path.startsWith('gallery/') && !JSON_FILE.test(path))
        .map((path) => [posix.parse(path).name, path]),
    );
    this.html = new HtmlReader(task, builder, {
      pattern: MARK,
      isSecret: ([, , , , attribute, fallback]) =>
        !!attribute && this.#attribute(Number(attribute), fallback).isSecret,
      write: ([, type, number, options = '', attribute, fallback], bar) =>
        type
          ? this.#mention(type, Number(number), options, bar)
          : this.#attribute(Number(attribute), fallback).text.replace(/(?<!\\)\|/g, bar),
    });
  }

  #mention(type: string, number: number, options: string, bar: string): string {
    const label = this.html.words(
      options.split('|').findLast((option) => option && !/^\w+:\S/.test(option)),
    );
    const among = type === 'post' ? this.#byPostId : this.#byEntityId;
    const target = ['campaign', 'attribute'].includes(type) ? undefined : among.get(number);
    if (target?.id) return writeLink({ id: target.id, label, bar });
    return writeNamedLink({ name: target?.draft.name ?? label ?? `${type} ${number}`, label, bar });
  }

  /** On one line, since it stands in a sentence or a cell. A value that holds a secret is one as a whole. */
  #attribute(id: number, fallback?: string): Value {
    const { text, isSecret } = this.attributes.byId(id, fallback);
    // Its references are filled in already, and what only looks like one must not start another round.
    const markdown = this.html.markdown(text.replace(/[[{](?=attribute:)/gi, '('));
    const open = markdown.replace(/%%|> \[!secret\]/g, '');
    return {
      text: open.replace(/\s*\n[\s>]*/g, ' ').trim(),
      isSecret: isSecret || open !== markdown,
    };
  }

  recordOf({ staged }: Entity): KankaRecord {
    return this.#task.staging.get(staged);
  }

  link(id: number | null | undefined): string | undefined {
    const target = this.entity(id);
    return target?.id ? writeLink({ id: target.id }) : undefined;
  }

  /** The hash of a picture from the gallery, or of one uploaded by itself. */
  picture({
    image_uuid,
    image_path,
  }: Pick<KankaRecord['entity'], 'image_uuid' | 'image_path'>): string | undefined {
    return this.html.picture(
      image_uuid ? (this.#gallery.get(image_uuid) ?? image_uuid) : image_path,
    );
  }

  /** Makes a file of the gallery an entry, under the name that it has there, and gives its id. */
  readonly #galleryFile = memoize((path: string): number | undefined => {
    const { source } = this.#task;
    const { name: uuid, ext } = posix.parse(path);
    const about = `gallery/${uuid}.json`;
    const name = source.has(about) && galleryRecord.safeParse(source.json(about)).data?.name;
    return this.#builder.addFile(path, {
      source: FILE_SOURCE + path,
      folder_id: this.#builder.folder('Gallery'),
      ...(name && { name: name + ext }),
    });
  });

  /** Keeps the files of the gallery that nothing has used. */
  addUnusedFiles(): void {
    const unused = new Set(this.#task.source.unused());
    const paths = [...this.#gallery.values()].filter((path) => unused.has(path));
    this.#task.each('Reading the gallery', paths, (path) =>
      naming(path, () => this.#galleryFile(path)),
    );
  }

  /** A link to an attached file, which becomes an entry. */
  attachment(uuid: string | null | undefined, path: string | null | undefined): string | undefined {
    const inGallery = this.#gallery.get(uuid ?? '');
    const id = inGallery && this.#galleryFile(inGallery);
    if (id) return writeLink({ id });
    const link = path ? this.html.attachment(path, FILE_SOURCE) : undefined;
    const address = uuid ?? path;
    if (address && !link) this.#task.report.list('Attached files that the export lacks', address);
    return link;
  }

  /** Mentions, relationships and parents go by this id. */
  entity(id: number | null | undefined): Entity | undefined {
    return this.#byEntityId.get(id ?? 0);
  }

  /** `location_id`, `tag_id` and the like go by this one. */
  ofType(type: keyof typeof TYPE, id: number | null | undefined): Entity | undefined {
    return id ? this.#byModuleId.get(`${TYPE[type]} ${id}`) : undefined;
  }
}
