// What a query can read in the text of an entry: its inline fields, and the items of its lists.
import type { Token } from 'markdown-it';
import { Fields, type Link, type Value } from '#shared/expression/values.ts';
import { findLinks, type TextLink } from '#shared/markdown/links.ts';
import { parse } from '#shared/markdown/parser.ts';
import { fieldOf, type InlineField } from '#shared/markdown/rules/fields.ts';
import { fieldsFrom } from './fields.ts';

const BLOCK_ID = / \^([\w-]+)$/;
/** The Tasks plugin marks its dates with these signs. */
const DATE_SIGNS = {
  due: '📅📆🗓',
  completion: '✅',
  created: '➕',
  start: '🛫',
  scheduled: '⏳⌛',
};
const SIGNED_DATE = /(\p{Extended_Pictographic})\uFE0F? ?(\d{4}-\d\d-\d\d)/gu;

/** Quick, and never wrong when they say no. */
export const MAY_HOLD = { fields: /::/, tasks: /[-*+.)]\s+\[.\]/u, tags: /#\D/ };

interface Item {
  line: number;
  lineCount: number;
  text: string;
  /** What stands in its box, if it is a task. */
  status?: string;
  heading?: string;
  parent?: Item;
  children: Item[];
  fields: InlineField[];
  tags: string[];
}

export interface Note {
  /** A task's fields are its own, and not among these. */
  fields: InlineField[];
  tags: string[];
  items: Item[];
}

/** A heading as Dataview spells it in a link, which is without punctuation. */
const asLinked = (heading: string): string =>
  heading.replace(/[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}_-]+/gu, ' ').trim();

function signedDates(text: string): InlineField[] {
  return [...text.matchAll(SIGNED_DATE)].flatMap(([, sign = '', value = '']) => {
    const [key] = Object.entries(DATE_SIGNS).find(([, signs]) => signs.includes(sign)) ?? [];
    return key ? { key, value } : [];
  });
}

function fill(
  item: Item,
  { content, map, children }: Token,
  fields: InlineField[],
  tags: string[],
): void {
  const status = children?.[0]?.type === 'task' ? children[0].info : undefined;
  const text = status === undefined ? content : content.slice(`[${status}] `.length);
  const lineCount = map ? map[1] - map[0] : 1;
  Object.assign(item, { status, lineCount, tags, text });
  item.fields = [...fields, ...signedDates(content)];
}

export function readNote(text: string): Note {
  const note: Note = { fields: [], tags: [], items: [] };
  const tokens = parse(text);
  let heading: string | undefined;
  let open: Item | undefined;
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'heading_open') heading = asLinked(tokens[at + 1]?.content ?? '');
    else if (token.type === 'list_item_close') open = open?.parent;
    else if (token.type === 'list_item_open') {
      const [line = 0, parent] = [token.map?.[0], open];
      open = { line, lineCount: 1, text: '', heading, parent, children: [], fields: [], tags: [] };
      parent?.children.push(open);
      note.items.push(open);
    } else if (token.children) {
      const fields = token.children.flatMap((child) => fieldOf(child) ?? []);
      const tags = token.children.flatMap(({ type, info }) => (type === 'tag' ? info : []));
      const item = tokens[at - 2]?.type === 'list_item_open' ? open : undefined;
      if (item) fill(item, token, fields, tags);
      if (item?.status === undefined) for (const field of fields) note.fields.push(field);
      for (const tag of tags) note.tags.push(tag);
    }
  }
  return note;
}

/** How the stored text of one entry turns into values. */
export interface Reading {
  link: Link;
  path(): string;
  /** With names in its links, as its author sees it. */
  text(stored: string): string;
  value(stored: string): Value;
  linkOf(link: TextLink): Value;
}

const isCompleted = ({ status }: Item): boolean => status?.toLowerCase() === 'x';
const isFullyCompleted = (item: Item): boolean =>
  (item.status === undefined || isCompleted(item)) && item.children.every(isFullyCompleted);

export const inlineFields = (
  fields: InlineField[],
  reading: Reading,
): Parameters<typeof fieldsFrom>[0] =>
  fields.map(({ key, value }) => ({ key, read: () => reading.value(value) }));

export function itemFields(item: Item, reading: Reading): Fields {
  const { status, line } = item;
  const section = reading.link.with({ subpath: item.heading });
  const blockId = BLOCK_ID.exec(item.text)?.[1];
  const children = (): Value => item.children.map((child) => itemFields(child, reading));
  const own = Fields.lazy({
    text: () => reading.text(item.text.replace(BLOCK_ID, '')),
    task: () => status !== undefined,
    status: () => status,
    checked: () => (status ?? ' ') !== ' ',
    completed: () => isCompleted(item),
    fullyCompleted: () => isCompleted(item) && isFullyCompleted(item),
    annotated: () => item.fields.length > 0,
    line: () => line,
    lineCount: () => item.lineCount,
    position: () => Fields.of([['start', Fields.of([['line', line]])]]),
    path: reading.path,
    section: () => section,
    header: () => section,
    link: () => (blockId ? reading.link.with({ subpath: `^${blockId}` }) : section),
    blockId: () => blockId ?? null,
    tags: () => item.tags.map((tag) => `#${tag}`),
    outlinks: () => findLinks(item.text).map(reading.linkOf),
    parent: () => item.parent?.line ?? null,
    children,
    subtasks: children,
  });
  return own.over(fieldsFrom(inlineFields(item.fields, reading)));
}
