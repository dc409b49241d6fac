import type { Arrow, Card } from '#shared/features/boards/commands.ts';
import { findLinks, findPictures } from '#shared/markdown/links.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import {
  arrowsTable,
  boardsTable,
  cardsTable,
  readBoard,
} from '#electron/features/boards/index.ts';
import { TEXT_KEYS } from './format.ts';

/** How the exported vault names things. Paths are from its top. */
export interface VaultNames {
  entry(id: number): string | undefined;
  picture(hash: string): string | undefined;
  /** With links as the vault writes them. */
  text(stored: string): string;
}

type Item = Record<string, unknown>;

/** `kept` is what the node had when it was imported. Undefined if its entry has been deleted. */
function fileOf({ text }: Card, kept: Item, names: VaultNames): Item | undefined {
  const [[link], [picture]] = [findLinks(text), findPictures(text)];
  if (picture) return { file: names.picture(picture.hash) };
  if (!link) return {};
  const file = link.id ? names.entry(link.id) : (kept.file ?? `${link.name}.md`);
  return file ? { file, subpath: link.anchor && `#${link.anchor}` } : undefined;
}

function nodeOf(card: Card, kept: Item, names: VaultNames): Item {
  const { type, x, y, width, height } = card;
  const text = names.text(card.text);
  const content =
    type === 'file'
      ? (fileOf(card, kept, names) ?? { type: 'text', text, file: undefined })
      : { [TEXT_KEYS[type]]: text || (type === 'group' || kept.type ? undefined : '') };
  return {
    id: '',
    type,
    ...kept,
    x,
    y,
    width,
    height,
    color: card.color ?? kept.color,
    ...content,
  };
}

function edgeOf(arrow: Arrow, kept: Item, names: VaultNames): Item {
  return {
    ...kept,
    fromSide: arrow.fromSide ?? kept.fromSide,
    toSide: arrow.toSide ?? kept.toSide,
    fromEnd: arrow.fromHead ? 'arrow' : undefined,
    toEnd: arrow.toHead ? undefined : 'none',
    color: arrow.color ?? kept.color,
    label: names.text(arrow.label) || undefined,
  };
}

/** Players get none of the ids and unknown keys that an imported file had, which may say anything. */
export function writeCanvas(reader: Reader, entry_id: number, names: VaultNames): string {
  const { store, isGameMaster } = reader;
  function keptIn(rows: { id: number; key: string; extra: string }[]): (id: number) => Item {
    const byId = new Map(isGameMaster ? rows.map((row) => [row.id, row]) : []);
    return (id) => ({
      ...JSON.parse(byId.get(id)?.extra ?? '{}'),
      id: byId.get(id)?.key ?? `${id}`,
    });
  }
  const ofCard = keptIn(store.all(cardsTable, { entry_id }));
  const ofArrow = keptIn(store.all(arrowsTable, { entry_id }));
  const { cards, arrows } = readBoard(reader, entry_id);
  const canvas = {
    nodes: cards.map((card) => nodeOf(card, ofCard(card.id), names)),
    edges: arrows.map((arrow) => {
      const ends = { fromNode: ofCard(arrow.from).id, toNode: ofCard(arrow.to).id };
      return edgeOf(arrow, { ...ofArrow(arrow.id), ...ends }, names);
    }),
    ...JSON.parse((isGameMaster && store.find(boardsTable, { entry_id })?.extra) || '{}'),
  };
  return JSON.stringify(canvas, undefined, '\t');
}
