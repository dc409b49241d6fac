// Finds the creatures that notes describe, in the blocks of Fantasy Statblocks or written out.
import { statBlocksIn } from '#shared/blocks/inText.ts';
import { basesOf, extended, isSecret, tidied } from '#shared/blocks/statBlock.ts';
import { isKeys, type Keys, textOf, type Yaml } from '#shared/blocks/yaml.ts';
import { splitFrontMatter } from '#shared/markdown/frontMatter.ts';
import { fieldsAreStatBlock } from '#shared/markdown/ownStatBlock.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { nameKey } from '#shared/text/fold.ts';
import type { Creature } from '../creatures/creature.ts';
import { readKeyed } from '../creatures/keyed.ts';
import { asPlain } from '../creatures/plain.ts';
import type { ImportTask } from '../reading.ts';
import { type Content, contentOf, type Note } from './note.ts';

const GROUP = 'Notes that are stat blocks';

/** A key that names a skill may be a link, or hold a secret. */
const plainKey = (key: string): Yaml => (/^[\w ]+$/.test(key) ? key : inPlainWords(key));

/** Secrets stay in the note, which still draws the whole block. */
function inPlainWords(value: unknown): Yaml {
  if (Array.isArray(value)) return value.map(inPlainWords);
  if (!isKeys(value)) return tidied(asPlain(withoutSecrets(`${(value as string | null) ?? ''}`)));
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) =>
      isSecret(key) ? [] : [[plainKey(key), inPlainWords(inner)]],
    ),
  );
}

/** Undefined for a block without the numbers of a fight. */
export function creatureOf(block: Record<string, unknown>): Creature | undefined {
  if (!block.hp && !block.ac) return undefined;
  const keys = inPlainWords(block) as Keys;
  // The plugin's own layout is that of the fifth edition.
  const isFifthEdition =
    /^$|5e|2024|^basic$/i.test(textOf(keys.layout)) &&
    !/\bfort/i.test(JSON.stringify([keys.saves, Object.keys(keys)]));
  return readKeyed(keys, isFifthEdition);
}

function blocksIn({ body, fields, file }: Content): Keys[] {
  const inText = statBlocksIn(withoutSecrets(body));
  if (!fieldsAreStatBlock(fields)) return inText;
  // With its rules above and below, all of it would count as hidden.
  const yaml = withoutSecrets(file?.front_matter.replace(/^---.*\n|---\s*$/g, '') ?? '');
  return [splitFrontMatter(`---\n${yaml}\n---`).properties as Keys, ...inText];
}

/**
 * The creature of each note that is about one: it is filed as a creature or a person, or its block bears
 * its name. The latter becomes a creature unless the user chooses otherwise.
 */
export function findCreatures({ staging, each }: ImportTask, notes: Note[]): Map<Note, Creature> {
  const blocks = new Map<Note, Keys[]>();
  const likely = notes.filter(({ holds }) => holds?.statBlock);
  each('Reading stat blocks', likely, (note) => {
    const found = blocksIn(contentOf(staging, note));
    if (found.length > 0) blocks.set(note, found);
  });
  const byName = new Map(
    [...blocks.values()]
      .flat()
      .filter(({ hp }) => hp)
      .map((keys) => [nameKey(textOf(keys.name)), keys]),
  );
  const found = new Map<Note, Creature>();
  for (const [note, all] of blocks) {
    const { draft } = note;
    const names = new Set([draft.name, ...contentOf(staging, note).aliases].map(nameKey));
    const isCharacter = KINDS[draft.kind].subject === 'character';
    const own =
      all.find(({ name, hp }) => (name ? names.has(nameKey(textOf(name))) : hp)) ??
      (isCharacter && all.length === 1 ? all[0] : undefined);
    const bases = own ? basesOf(own).map((name) => byName.get(nameKey(name)) ?? {}) : [];
    const creature = own && creatureOf([...bases, own].reduce(extended, {}));
    if (!creature) continue;
    found.set(note, creature);
    if (draft.kind === 'note' && !note.typed) [draft.kind, note.group] = ['creature', GROUP];
  }
  return found;
}
