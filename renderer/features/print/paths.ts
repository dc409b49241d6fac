import { findKey } from 'es-toolkit';
import { type DocumentId, DOCUMENTS } from '#shared/features/print/documents.ts';
import type { Kind } from '#shared/model/kinds.ts';

export const PRINT_PATH = '/print';

export interface PrintChoices {
  document: DocumentId;
  forPlayers?: boolean;
  /** Left out, the core picks the likely ones. */
  ids?: number[];
}

/** The choices are in the address, so that Back, and a reload, return to them. */
export function printPath({ document, forPlayers, ids }: PrintChoices): string {
  const entries = ids ? `/${ids.join(',') || 'none'}` : '';
  return `${PRINT_PATH}/${document}/${forPlayers ? 'players' : 'full'}${entries}`;
}

export function choicesAt(path: string): PrintChoices {
  const [document = '', version, entries] = path.slice(PRINT_PATH.length + 1).split('/');
  return {
    document: Object.hasOwn(DOCUMENTS, document) ? (document as DocumentId) : 'sheets',
    forPlayers: version === 'players',
    ids: entries?.split(',').map(Number).filter(Boolean),
  };
}

/** Anything without a document of its own prints on a page like a character's. */
export const documentFor = (kind: Kind): DocumentId =>
  findKey(DOCUMENTS, ({ kinds }) => kinds.includes(kind)) ?? 'sheets';
