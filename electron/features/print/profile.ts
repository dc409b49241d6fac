import { uniqBy } from 'es-toolkit';
import type { Profile } from '#shared/features/print/commands.ts';
import { type Details, isDisplaySetting } from '#shared/model/entry.ts';
import { CHARACTERS, type Kind, KINDS } from '#shared/model/kinds.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { onPaper } from '#shared/rules/print.ts';
import { isFilled, isVital } from '#shared/rules/statBlock.ts';
import { showsLevel } from '#shared/rules/vocabulary.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { type EntryRow, requireRow } from '#electron/core/entries/read.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { vocabularyOf } from '#electron/core/settings/systems.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { activeSheets } from '#electron/core/entries/sheets.ts';
import { knownLevel, MAX_HELD, sectionsOf } from '#electron/core/reader/statBlock.ts';
import { blocksFor, nameInBlock } from './blocks.ts';
import { isWrittenOut } from './written.ts';

const MAX_NAMES = 60;

type Facts = Record<string, string | undefined>;

/** The rows of what an entry holds directly. */
export function contentsOf(reader: Reader, id: number, kinds: Kind[], limit: number): EntryRow[] {
  return reader.contents(id, kinds, limit).map((held) => requireRow(reader.store, held.id));
}

/** Without those that are empty or all secret, and Obsidian's settings. */
export function filledFields(reader: Reader, id: number): Profile['fields'] {
  return reader
    .fields(id, (value) => reader.text(value, id))
    .filter(({ name, value }) => value.markdown !== '' && !isDisplaySetting(name));
}

const listNames = (names: string[]): string =>
  names.slice(0, MAX_NAMES).join(', ') + (names.length > MAX_NAMES ? ' and more' : '');

function company(reader: Reader, { id, kind }: EntryRow): Facts {
  const holding = (kinds: Kind[]): string =>
    listNames(reader.contents(id, kinds, MAX_NAMES + 1).map(({ name }) => name));
  const memberships = reader.store.values<string>(
    `SELECT e.name FROM relations r JOIN entries e ON e.id = r.other_id
     WHERE r.entry_id = +? AND r.type = 'member' AND ${reader.seesSql('r')} AND ${reader.knowsSql('e')}
     ORDER BY sort_key(e.name)`,
    id,
  );
  return {
    'Member of': listNames(memberships),
    People: holding(CHARACTERS),
    Factions: holding(['faction', 'group']),
    [CHARACTERS.includes(kind) ? 'Carries' : 'Things']: holding(['item']),
  };
}

/** By side, whether or not they have an entry. */
function combatants({ store }: Reader, { id }: EntryRow): Facts {
  const rows = store.rows<{ side: string; name: string }>(
    `SELECT c.side, iif(c.copy OR e.id IS NULL, c.name, e.name) AS name
     FROM combatants c LEFT JOIN entries e ON e.id = c.source_id WHERE c.entry_id = ? ORDER BY c.number`,
    id,
  );
  const sides = [...Map.groupBy(rows, ({ side }) => side)].map(
    ([side, fighters]) => `${side}: ${fighters.map(({ name }) => name).join(', ')}`,
  );
  return { Combatants: sides.join(' · ') };
}

function numbers({ store }: Reader, row: EntryRow, level: number | null): Facts {
  const details: Details = JSON.parse(row.details);
  const { bornAt, techLevel, dayLength } = details;
  const { level: scale, techLevel: techLabel } = vocabularyOf(store);
  const shown = (
    value: number | undefined,
    format: (value: number) => string,
  ): string | undefined => (value === undefined ? undefined : format(value));
  return {
    Age: shown(bornAt, (at) =>
      formatNumber(ageAt(at, campaignNow(store), campaignCalendar(store))),
    ),
    ...(row.kind === 'realm' &&
      showsLevel(scale, { level, details }) && { [`${scale.name} level`]: formatLevel(level) }),
    ...(techLabel && { [techLabel]: shown(techLevel, formatNumber) }),
    Day: shown(dayLength, (seconds) => countOf(seconds / HOUR, 'hour')),
  };
}

function sheetsFor(
  reader: Reader,
  row: EntryRow,
  level: number | null,
  compact: boolean,
  onNamed?: (other: EntryRow) => void,
): Profile['sheets'] {
  const nameOf = (other: EntryRow): string => {
    onNamed?.(other);
    return nameInBlock(reader, other.name);
  };
  return activeSheets(reader.store, row).flatMap((sheet) => {
    const sections = sectionsOf(reader, row, sheet, { level, compact, nameOf });
    const isWritten = isWrittenOut(reader, row, sheet.system.id, sections);
    const shown = isWritten ? sections.filter(isVital) : sections;
    const blocks = blocksFor(reader, shown.flatMap(onPaper))
      .filter(isFilled)
      // Pools need no title of their own where the values under them have the same.
      .map((block, place, all) =>
        'as' in block && block.as === 'pools' && all[place + 1]?.title === block.title
          ? { ...block, title: '' }
          : block,
      );
    return blocks.length > 0
      ? { system: sheet.system.name, blocks, ...(isWritten && { isWritten }) }
      : [];
  });
}

/** The items that an entry holds, and whatever else its full sheets name. */
export function namedOnSheets(reader: Reader, row: EntryRow): EntryRow[] {
  const named = contentsOf(reader, row.id, ['item'], MAX_HELD);
  sheetsFor(reader, row, null, false, (other) => named.push(other));
  return uniqBy(named, ({ id }) => id);
}

/** A campaign whose games have no levels keeps its ledgers, but shows none. */
const shownLevel = ({ store }: Reader, level: number | null): number | null =>
  level !== null && vocabularyOf(store).level ? level : null;

export const levelAround = (reader: Reader, row: EntryRow): number | null =>
  shownLevel(reader, knownLevel(reader, [row, ...reader.holders(row)]));

export function compactSheets(reader: Reader, row: EntryRow): Profile['sheets'] {
  if (!reader.knowsNumbers(row)) return [];
  return sheetsFor(reader, row, knownLevel(reader, [row, ...reader.holders(row)]), true);
}

/** A profile without its texts. */
export type Outline = Omit<Profile, 'fields' | 'body'>;

/** `more` stands among the entry's own facts. */
export function outlineOf(reader: Reader, row: EntryRow, compact = false, more?: Facts): Outline {
  const path = reader.holders(row);
  const level = knownLevel(reader, [row, ...path]);
  const withNumbers = reader.knowsNumbers(row);
  const facts: Facts = {
    'Also called': reader.isGameMaster ? listNames(JSON.parse(row.aliases)) : undefined,
    ...(withNumbers && numbers(reader, row, level)),
    ...more,
    ...(reader.isGameMaster && row.kind === 'encounter' && combatants(reader, row)),
  };
  return {
    id: row.id,
    kind: row.kind,
    name: row.name,
    level: shownLevel(reader, level),
    subtitle: [KINDS[row.kind].name, ...path.map(({ name }) => name)].join(' · '),
    picture: reader.shownPicture(row.picture),
    facts: Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : [])),
    sheets: withNumbers ? sheetsFor(reader, row, level, compact) : [],
  };
}

export function profileOf(reader: Reader, row: EntryRow, { compact = true } = {}): Profile {
  return {
    ...outlineOf(reader, row, compact, company(reader, row)),
    fields: filledFields(reader, row.id),
    body: reader.text(reader.body(row.id), row.id),
  };
}
