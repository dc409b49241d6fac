import { uniq } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { Part, PrintDocument } from '#shared/features/print/commands.ts';
import { DOCUMENTS } from '#shared/features/print/documents.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { staticMap } from '#electron/features/maps/index.ts';
import { board } from './board.ts';
import { gazetteer } from './gazetteer.ts';
import { packet } from './packet.ts';
import { profileOf } from './profile.ts';
import type { Context } from '#electron/core/handler.ts';

const LOOKS = { sheets: 'page', blocks: 'block', cards: 'card' } as const;

function hasContent(part: Part): boolean {
  if (part.type === 'text') return part.text.markdown !== '';
  if (part.type === 'map' || part.type === 'drawing') return true;
  return (part.type === 'lines' ? part.lines : part.profiles).length > 0;
}

export function makeDocument(
  { reader }: Context,
  { document, ids }: Parsed<'print.document'>,
): PrintDocument {
  const { title, kinds } = DOCUMENTS[document];
  const rows = uniq(ids).flatMap((id) => reader.row(id) ?? []);
  const [first] = rows;
  if (!first)
    throw new Refusal(
      reader.isGameMaster
        ? 'Every entry of this document has been deleted.'
        : 'Players know of no entry in this document.',
    );

  if (document === 'gazetteer' || document === 'packet' || document === 'board') {
    if (rows.length > 1 || !kinds.includes(first.kind))
      throw new Refusal(
        `A ${title.toLowerCase()} is about one ${kinds.map((kind) => KINDS[kind].noun).join(' or ')}.`,
      );
    const made = { gazetteer, packet, board }[document](reader, first);
    return { ...made, parts: made.parts.filter(hasContent) };
  }
  const name = rows.length === 1 ? first.name : title;
  if (document === 'maps') {
    const parts = rows.flatMap((row): Part[] => {
      const map = staticMap(reader, row);
      const text = reader.text(reader.body(row.id), row.id);
      if (!map) return [{ type: 'profiles', look: 'article', profiles: [profileOf(reader, row)] }];
      return [
        { type: 'map', map },
        { type: 'text', title: 'Notes', text },
      ];
    });
    return { title: name, parts: parts.filter(hasContent) };
  }
  const look = LOOKS[document];
  const profiles = rows.map((row) => profileOf(reader, row, { compact: look !== 'page' }));
  return { title: name, parts: [{ type: 'profiles', look, profiles }] };
}
