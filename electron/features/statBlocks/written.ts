import { attempt } from 'es-toolkit';
import { basesOf } from '#shared/blocks/statBlock.ts';
import { readYaml, textOf } from '#shared/blocks/yaml.ts';
import { fieldsAreStatBlock } from '#shared/markdown/ownStatBlock.ts';
import { findQueries } from '#shared/markdown/queries.ts';
import type { Entry } from '#shared/model/entry.ts';
import { numberIn, type Section } from '#shared/rules/statBlock.ts';
import { nameKey } from '#shared/text/fold.ts';

/** Whether an entry's notes draw the creature that its sheet is: a block with its name or its hit points. */
export function isWrittenOut({ name, fields, body }: Entry, sections: Section[]): boolean {
  if (fieldsAreStatBlock(fields)) return true;
  const life = sections
    .flatMap((section) => ('pools' in section ? section.pools : []))
    .flatMap(({ tone, full }) => (tone === 'life' ? numberIn(full) : []));
  return findQueries(body)
    .filter(({ query }) => query.language === 'statblock')
    .flatMap(({ query }) => attempt(() => readYaml(query.source))[1] ?? [])
    .some(
      (keys) =>
        [textOf(keys.name), ...basesOf(keys)].map(nameKey).includes(nameKey(name)) ||
        life.includes(parseInt(textOf(keys.hp))),
    );
}
