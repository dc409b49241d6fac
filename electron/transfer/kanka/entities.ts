import { parseOrRefuse } from '#shared/refusal.ts';
import { writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import { HtmlReader } from '../html/reader.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { type Grouped, naming, type ImportTask } from '../reading.ts';
import { JSON_FILE } from '../source/names.ts';
import { type KankaRecord, MODULES, record, TYPE } from './records.ts';

/** `[character:123]`, `[entity:123|Label]`, `[location:4|anchor:post-7|Label]`. */
const MENTION = /\[([a-z_]{1,30}):(\d{1,15})((?:\|[^[\]]{0,500})?)\]/g;
/** These number things that are no entities. */
const OTHER_NUMBERS = ['post', 'attribute', 'campaign'];

export interface Entity extends Grouped {
  id: number;
  path: string;
  given: KankaRecord;
}

/** The entities of an export, found under either of Kanka's two kinds of id. */
export class Entities {
  readonly all: Entity[] = [];
  readonly html: HtmlReader;
  readonly #byEntityId = new Map<number, Entity>();
  readonly #byModuleId = new Map<string, Entity>();

  constructor(task: ImportTask, builder: BatchBuilder) {
    const { source, each } = task;
    const paths = source.paths.filter((path) => JSON_FILE.test(path) && path.includes('/'));
    each('Reading files', paths, (path) =>
      naming(path, () => {
        const json = source.json(path) as { entity?: unknown } | null;
        if (!json?.entity) return;
        const given = parseOrRefuse(record, json);
        if (this.#byEntityId.has(given.entity.id)) return;
        source.claim(path);
        const { name: group = path.split('/')[0] ?? '', kind = 'note' } =
          MODULES[given.entity.type_id ?? 0] ?? {};
        const name = (given.name ?? given.entity.name)?.trim() || 'Unnamed';
        const entity = { id: builder.newId(), path, given, group, draft: { kind, name } };
        this.#byModuleId.set(`${given.entity.type_id} ${given.id}`, entity);
        // A tag is an entry only if something was written about it.
        if (given.entity.type_id === TYPE.tag && !given.entity.entry && !given.entity.posts?.length)
          entity.id = 0;
        else this.all.push(entity);
        this.#byEntityId.set(given.entity.id, entity);
      }),
    );
    this.html = new HtmlReader(task, builder, {
      pattern: MENTION,
      write: ([, type = '', number, options = ''], bar) => {
        const label = this.html.words(
          options.split('|').findLast((option) => option && !/^\w+:\S/.test(option)),
        );
        const target = OTHER_NUMBERS.includes(type)
          ? undefined
          : this.#byEntityId.get(Number(number));
        if (target?.id) return writeLink({ id: target.id, label, bar });
        return writeNamedLink({
          name: target?.draft.name ?? label ?? `${type} ${number}`,
          label,
          bar,
        });
      },
    });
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
