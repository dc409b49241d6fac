import { takeWhile } from 'es-toolkit';
import type { Output, Parsed } from '#shared/contract/index.ts';
import { findLinks, linkedIds, MAX_EMBEDS } from '#shared/markdown/links.ts';
import { ownStatBlock } from '#shared/markdown/ownStatBlock.ts';
import { mayHoldQueries, replaceQueries } from '#shared/markdown/queries.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { shownPictures } from '#shared/markdown/shownPictures.ts';
import type { Visibility } from '#shared/model/entry.ts';
import { type Kind, KIND_IDS } from '#shared/model/kinds.ts';
import type { LinkTargets, PlayerRef, StaticText } from '#shared/model/reader.ts';
import { Refusal } from '#shared/refusal.ts';
import { folderTrail } from '../entries/folders.ts';
import { fileOf } from '../entries/files.ts';
import { withLinkNames } from '../entries/linkNames.ts';
import { bodyOf, type EntryRow, fieldsOf, findRef, findRow, holdersOf } from '../entries/read.ts';
import { describePicture, type PictureContent, picturePieces } from '../file/pictures.ts';
import { LISTED, type Store } from '../file/store.ts';
import { playerMarkdown } from './playerText.ts';
import { queryRunner } from './queries/results.ts';
import { withNumberedLabels } from './blockIds.ts';

/**
 * Who is reading the campaign: the game master, or players. Whatever may reach a player takes its
 * rows and its texts through one of these, and then lists the properties that it hands on.
 */
export class Reader {
  readonly store: Store;
  /** Only the game master reads what can never be revealed, such as aliases, tags and scenes. */
  readonly isGameMaster: boolean;
  /** Real time, which queries compare dates with. */
  readonly wallClock: () => number;
  /** By hash, what they get in place of a picture that is withheld. */
  standIns = new Map<string, PictureContent>();

  constructor(store: Store, who: 'gameMaster' | 'players', wallClock = Date.now) {
    this.wallClock = wallClock;
    this.store = store;
    this.isGameMaster = who === 'gameMaster';
  }

  /** Whether they see a field, line, event or other row that has a visibility of its own. */
  sees({ visibility }: { visibility: Visibility }): boolean {
    return this.isGameMaster || visibility === 'players';
  }

  /** `sees` as an SQL condition on the row that goes by this alias. */
  seesSql(alias: string): string {
    return this.isGameMaster ? 'TRUE' : `${alias}.visibility = 'players'`;
  }

  /** The SQL condition under which they know the row of `entries` that goes by this alias. */
  knowsSql(alias: string): string {
    return `${this.seesSql(alias)} AND ${alias}.trashed_at IS NULL`;
  }

  /** Undefined unless they know the entry. Nobody knows one that is in the trash. */
  ref(id: number | null): PlayerRef | undefined {
    return this.store.row(
      `SELECT id, kind, name FROM entries e WHERE id = ? AND ${this.knowsSql('e')}`,
      id,
    );
  }

  /** A hidden entry and one that does not exist get the same answer. */
  require(id: number): PlayerRef {
    const entry = this.ref(id);
    if (entry) return entry;
    throw new Refusal(
      this.isGameMaster ? 'That entry has been deleted.' : 'Players know of no such entry.',
    );
  }

  /** The whole row of an entry that they know. It holds secrets, so it is never handed on as it is. */
  row(id: number | null): EntryRow | undefined {
    const entry = this.ref(id);
    return entry && findRow(this.store, entry.id);
  }

  /** What holds an entry, nearest first. Someone in a hidden place has hidden whereabouts. */
  holders(row: Pick<EntryRow, 'place_id'>): EntryRow[] {
    return takeWhile(holdersOf(this.store, row), ({ id }) => this.ref(id) !== undefined);
  }

  /** The names on an entry's path, outermost first. The path ends before the first folder that they do not see. */
  folders({ folder_id }: Pick<EntryRow, 'folder_id'>): string[] {
    const seen = takeWhile(folderTrail(this.store, folder_id), (folder) => this.sees(folder));
    return seen.map(({ name }) => name);
  }

  /** What an entry holds directly, in the order of the names. */
  contents(id: number, kinds: readonly Kind[] = KIND_IDS, limit = -1): PlayerRef[] {
    // Most entries hold nothing, and SQLite takes as long to sort no rows as a few.
    if (!this.store.value('SELECT 1 FROM entries WHERE place_id = +?', id)) return [];
    return this.store.rows(
      `SELECT id, kind, name FROM entries e WHERE place_id = +? AND +kind IN ${LISTED}
       AND ${this.knowsSql('e')} ORDER BY sort_key(name) LIMIT +?`,
      id,
      JSON.stringify(kinds),
      limit,
    );
  }

  /** The fields that they see. `read` is one of the methods below that read a stored text. */
  fields<Value>(id: number, read: (stored: string) => Value): { name: string; value: Value }[] {
    return fieldsOf(this.store, id)
      .filter((field) => this.sees(field))
      .map(({ name, value }) => ({ name, value: read(value) }));
  }

  /** An entry's stored text, under the stat block that its fields make. It is still to be read by a method below. */
  body(id: number): string {
    const body = bodyOf(this.store, id);
    return ownStatBlock(id, this.fields(id, String), body) + body;
  }

  /** Whether they know an entry's sheets, age and level. Players know PCs' and spells' at first. */
  knowsNumbers({ id, kind }: Pick<EntryRow, 'id' | 'kind'>): boolean {
    if (this.isGameMaster) return true;
    const visibility = this.store.value<Visibility>(
      'SELECT visibility FROM known_numbers WHERE entry_id = ?',
      id,
    );
    return visibility ? visibility === 'players' : kind === 'pc' || kind === 'spell';
  }

  /** False for a picture or file of which they may have no copy, as that of a map under fog. */
  seesPicture(hash: string): boolean {
    if (this.isGameMaster || this.standIns.has(hash)) return true;
    return !this.store.tables.all.some(
      ({ name, withholdsPicture }) =>
        withholdsPicture &&
        this.store.value(
          `SELECT 1 FROM entries WHERE picture = ? AND id IN (SELECT entry_id FROM ${name})`,
          hash,
        ),
    );
  }

  /** The hash itself if they may see that picture. Whoever is given a hash can ask for its content. */
  shownPicture(hash: string | null): string | null {
    return hash && this.seesPicture(hash) ? hash : null;
  }

  /** The content of a picture or file that they have been told of, from a byte on. Each piece is read when it is taken. */
  pictureInPieces(
    hash: string,
    start = 0,
  ): { mediaType: string; size: number; pieces: Iterable<Buffer> } | undefined {
    const standIn = this.standIns.get(hash);
    if (standIn) {
      const { mediaType, bytes } = standIn;
      return { mediaType, size: bytes.length, pieces: [bytes.subarray(start)] };
    }
    const found = this.seesPicture(hash) ? describePicture(this.store, hash) : undefined;
    return found && { ...found, pieces: picturePieces(this.store, hash, start) };
  }

  /** The same content, or a part of it, as a command hands it on. */
  encodedPicture(
    hash: string,
    part?: Parsed<'picture.get'>['part'],
  ): Output<'picture.get'> | undefined {
    const found = this.pictureInPieces(hash, part?.start);
    if (!found) return undefined;
    const { mediaType, size, pieces } = found;
    if (!part) return { mediaType, size, base64: Buffer.concat([...pieces]).toString('base64') };
    const [piece] = part.length > 0 ? pieces : [];
    return { mediaType, size, bytes: piece?.subarray(0, part.length) };
  }

  /** What they may read of a stored text. Only the game master gets the source of its queries. */
  markdown(stored: string, entryId?: number): string {
    return this.isGameMaster ? stored : this.#withResults(stored, entryId);
  }

  /** With what each query finds in its place. `entryId` is the entry that the text belongs to. */
  #withResults(stored: string, entryId?: number, run = queryRunner(this)): string {
    const open = (whole: string): string =>
      this.isGameMaster || !mayHoldQueries(whole) ? whole : withoutSecrets(whole);
    const text = replaceQueries(
      open(stored),
      (query) => {
        const { markdown, problems } = run(query, entryId);
        return markdown || (this.isGameMaster ? `*${problems.join(' ')}*` : '');
      },
      (id) => this.ref(id) && open(bodyOf(this.store, id)),
    );
    if (this.isGameMaster) return text;
    return withNumberedLabels(playerMarkdown(this.store, text, (id) => this.ref(id) !== undefined));
  }

  /** With names in place of links. The result is plain text, and must not be parsed again. */
  plain(stored: string): string {
    return withLinkNames(this.store, this.markdown(stored));
  }

  /** With the targets of its links and the hashes of its pictures. */
  text(stored: string, entryId?: number): StaticText {
    const run = queryRunner(this);
    const markdown = this.#withResults(stored, entryId, run);
    const links = findLinks(markdown);
    const targets = this.linkTargets(
      linkedIds(links),
      linkedIds(links.filter(({ embed }) => embed)),
      (body, id) => this.#withResults(body, id, run),
    );
    const pictures = shownPictures(markdown, targets).filter((hash) => this.seesPicture(hash));
    return { markdown, ...targets, pictures };
  }

  /** The game master's links also lead into the trash. */
  linkTargets(
    ids: number[],
    embedIds: number[],
    read = (body: string, id: number) => this.markdown(body, id),
  ): LinkTargets {
    const targets: LinkTargets = { refs: {}, embeds: {} };
    const mayFollow = (id: number): boolean => this.isGameMaster || this.ref(id) !== undefined;
    const isText = (id: number): boolean => mayFollow(id) && !fileOf(this.store, id);
    for (const id of embedIds.filter(isText).slice(0, MAX_EMBEDS))
      targets.embeds[id] = read(bodyOf(this.store, id), id);
    const inEmbeds = linkedIds(Object.values(targets.embeds).flatMap(findLinks));
    for (const id of [...ids, ...inEmbeds].filter(mayFollow)) {
      const found = findRef(this.store, id);
      if (!found) continue;
      const ref = this.isGameMaster ? found : { kind: found.kind, name: found.name };
      const file = found.kind === 'file' && fileOf(this.store, id);
      targets.refs[id] = file && this.seesPicture(file.hash) ? { ...ref, file } : ref;
    }
    return targets;
  }
}
