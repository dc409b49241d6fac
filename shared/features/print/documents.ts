import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';

export type DocumentId = 'sheets' | 'blocks' | 'cards' | 'gazetteer' | 'packet' | 'board' | 'maps';

/** `kinds` are what a document is about. A `single` one is about one entry. */
export const DOCUMENTS: Record<DocumentId, { title: string; kinds: Kind[]; single?: true }> = {
  sheets: { title: 'Character sheets', kinds: CHARACTERS },
  blocks: { title: 'Stat blocks', kinds: CHARACTERS },
  cards: { title: 'Item cards', kinds: ['item', 'spell'] },
  gazetteer: { title: 'Gazetteer', kinds: ['realm', 'place'], single: true },
  packet: { title: 'Game session packet', kinds: ['session'], single: true },
  board: { title: 'Board', kinds: ['board'], single: true },
  maps: { title: 'Maps', kinds: ['map'] },
};
