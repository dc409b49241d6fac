// A plugin's block is run like a query: it reads the campaign as its reader knows it, and gives Markdown.
import { asCallout } from '#shared/blocks/callout.ts';
import { type CreatureLine, readEncounters } from '#shared/blocks/encounter.ts';
import { readLeaflet, targetIn } from '#shared/blocks/leaflet.ts';
import { isBlank, statBlockMarkdown } from '#shared/blocks/statBlock.ts';
import { textOf } from '#shared/blocks/yaml.ts';
import { writeLink, writeNamedLink, writePicture } from '#shared/markdown/links.ts';
import { linkAt } from '#shared/markdown/linkSyntax.ts';
import type { BlockLanguage, QueryResult } from '#shared/markdown/queries.ts';
import { Refusal } from '#shared/refusal.ts';
import { nameKey } from '#shared/text/fold.ts';
import type { Pages } from '../pages.ts';
import { Bestiary } from './bestiary.ts';

type RunBlock = (source: string, pages: Pages, entryId?: number) => Partial<QueryResult>;

const statblock: RunBlock = (source, pages, entryId) => {
  const bestiary = new Bestiary(pages);
  const own = bestiary.read(source);
  const { keys, missing } = bestiary.complete(own, entryId);
  const file = keys.image ? pages.link(targetIn(textOf(keys.image)))?.parts.id : undefined;
  const picture = pages.reader.row(file ?? null)?.picture;
  // The name of a file that players do not know is not theirs to read.
  if (picture || !pages.reader.isGameMaster) delete keys.image;
  return {
    markdown:
      missing.length > 0 && isBlank(keys)
        ? ''
        : statBlockMarkdown(keys, picture ? writePicture(picture) : ''),
    problems: missing.map((name) => `No entry holds a stat block for ${name}.`),
  };
};

function creatureItem(line: CreatureLine, bestiary: Bestiary, entryId?: number): string {
  const { id, keys = {} } = bestiary.find(line.creature, entryId) ?? {};
  const written = linkAt(line.creature, 0) ?? { name: line.creature, label: line.creature };
  const notes = [
    line.name,
    ...[
      ['HP', line.hp || textOf(keys.hp)],
      ['AC', line.ac || textOf(keys.ac)],
      ['initiative', line.modifier],
      ['XP', line.xp],
    ].map(([label, value]) => value && `${label} ${value}`),
    line.ally && 'ally',
    line.hidden && 'concealed',
  ].filter(Boolean);
  const link = id ? writeLink({ id, label: written.label }) : writeNamedLink(written);
  return `- ${line.count} × ${[link, ...notes].join(' · ')}`;
}

/** What waits for the party is the game master's alone. */
const encounter: RunBlock = (source, pages, entryId) => {
  if (!pages.reader.isGameMaster) return {};
  const bestiary = new Bestiary(pages);
  const callouts = readEncounters(source).map(({ name, creatures }) => {
    const items = creatures.map((line) => creatureItem(line, bestiary, entryId));
    return asCallout('encounter', name, items.join('\n') || 'It lists no creatures.');
  });
  return { markdown: callouts.join('\n\n') };
};

/** A map bears the name of its picture's file, as its name or as an alias. */
const leaflet: RunBlock = (source, { reader }) => {
  const { images } = readLeaflet(source);
  if (images.length === 0)
    throw new Refusal('This map names no image, and maps of the real world are not loaded.');
  const problems: string[] = [];
  const callouts = images.flatMap((image) => {
    const map = reader.store.row<{ id: number; picture: string | null }>(
      `SELECT id, picture FROM search_keys CROSS JOIN entries e ON id = entry_id
       WHERE key = +? AND e.kind = 'map' AND ${reader.knowsSql('e')} LIMIT 1`,
      nameKey(image),
    );
    if (!map) problems.push(`No map has the name or alias ${image}.`);
    return map
      ? asCallout(
          'map',
          writeLink(map),
          map.picture ? writePicture(map.picture) : 'This map has no picture yet.',
        )
      : [];
  });
  return { markdown: callouts.join('\n\n'), problems };
};

export const BLOCKS: Record<BlockLanguage, RunBlock> = { statblock, encounter, leaflet };
