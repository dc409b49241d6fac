import { attempt } from 'es-toolkit';
import { findQueries } from '#shared/markdown/queries.ts';
import { writtenBlocks } from './written.ts';
import { type Keys, readYaml } from './yaml.ts';

/** The stat blocks of a text: its `statblock` fences, or else those that it writes out, since both would say the same. */
export function statBlocksIn(text: string): Keys[] {
  const fenced = findQueries(text)
    .filter(({ query }) => query.language === 'statblock')
    .map(({ query }) => Object.assign({}, ...(attempt(() => readYaml(query.source))[1] ?? [])));
  return fenced.length > 0 ? fenced : writtenBlocks(text);
}
