import { partition } from 'es-toolkit';
import type { Part, PrintDocument } from '#shared/features/print/commands.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { Refusal } from '#shared/refusal.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import { ledgerOf } from '#electron/core/settings/ledger.ts';
import { vocabularyOf } from '#electron/core/settings/systems.ts';
import { campaignDate } from '#electron/core/settings/calendars.ts';
import { contentsOf, profileOf } from './profile.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { staticMap } from '#electron/features/maps/index.ts';

const MAX_ARTICLES = 500;

/** Each place comes straight before those inside it. A hidden place hides all that it holds. */
function survey(reader: Reader, region: EntryRow): EntryRow[] {
  const found: EntryRow[] = [];
  const visit = ({ id }: EntryRow): void => {
    const held = contentsOf(reader, id, ['place', 'map', 'faction'], MAX_ARTICLES + 1);
    // A region's own map comes before those of its places.
    for (const row of partition(held, ({ kind }) => kind !== 'place').flat()) {
      if (found.push(row) > MAX_ARTICLES)
        throw new Refusal(
          `${region.name} holds more than ${MAX_ARTICLES} places, maps and factions. Print a gazetteer of each of its larger places instead.`,
        );
      if (row.kind === 'place') visit(row);
    }
  };
  visit(region);
  return found;
}

function ledger(reader: Reader, region: EntryRow): Part[] {
  const { store } = reader;
  const scale = vocabularyOf(store).level;
  if (!scale) return [];
  const lines = reader.isGameMaster ? ledgerOf(store, region.id) : [];
  return [
    {
      type: 'lines',
      title: `${scale.high} and ${scale.low}`,
      lines: lines.map(({ at, level, reason }) => ({
        lead: `${campaignDate(store, at)}: ${formatLevel(level)}`,
        text: reader.text(reason),
      })),
    },
  ];
}

export function gazetteer(reader: Reader, region: EntryRow): PrintDocument {
  const found = survey(reader, region);
  const articles = (title: string, kind: EntryRow['kind']): Part => ({
    type: 'profiles',
    title,
    look: 'article',
    profiles: found.filter((row) => row.kind === kind).map((row) => profileOf(reader, row)),
  });
  return {
    title: `Gazetteer of ${region.name}`,
    head: profileOf(reader, region),
    parts: [
      ...ledger(reader, region),
      articles('Places', 'place'),
      articles('Factions', 'faction'),
      ...found
        .flatMap((row) => staticMap(reader, row) ?? [])
        .map((map): Part => ({ type: 'map', map })),
    ],
  };
}
