import { statBlocksIn } from '#shared/blocks/inText.ts';
import { basesOf } from '#shared/blocks/statBlock.ts';
import { textOf } from '#shared/blocks/yaml.ts';
import { fieldsAreStatBlock } from '#shared/markdown/ownStatBlock.ts';
import type { Named } from '#shared/model/entry.ts';
import { numberIn, type Section } from '#shared/rules/statBlock.ts';
import { nameKey } from '#shared/text/fold.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { isBuiltIn } from '#shared/rules/loadedSystems.ts';
import { bodyOf } from '#electron/core/entries/read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';

/** Whether the reader's notes of an entry draw the creature that this sheet is: a block with its name, with none, or with its hit points. */
export function isWrittenOut(
  reader: Reader,
  { id, name }: Named,
  system: string,
  sections: Section[],
): boolean {
  if (isBuiltIn(system)) return false;
  if (fieldsAreStatBlock(reader.fields(id, String))) return true;
  const body = bodyOf(reader.store, id);
  const life = sections
    .flatMap((section) => ('pools' in section ? section.pools : []))
    .flatMap(({ tone, full }) => (tone === 'life' ? numberIn(full) : []));
  return statBlocksIn(reader.isGameMaster ? body : withoutSecrets(body)).some(
    (keys) =>
      [keys.hp && !keys.name ? name : textOf(keys.name), ...basesOf(keys)]
        .map(nameKey)
        .includes(nameKey(name)) || life.includes(parseInt(textOf(keys.hp))),
  );
}
