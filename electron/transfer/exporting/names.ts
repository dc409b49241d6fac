import { countBy } from 'es-toolkit';
import filenamify from 'filenamify';
import type { PlayerRef } from '#shared/model/reader.ts';
import { fold } from '#shared/text/fold.ts';

/** At four bytes a letter, this still fits the 255 bytes that file systems allow. */
const MAX_LENGTH = 56;

/** Safe on every system, visible, and fit for a link in Obsidian. */
export function safeName(name: string): string {
  const linkable = name
    .toWellFormed()
    .replace(/[#^[\]|%`]/g, '-')
    .replace(/\s+/g, ' ');
  const short = Array.from(filenamify(linkable, { replacement: '-', maxLength: 255 }))
    .slice(0, MAX_LENGTH)
    .join('');
  const plain = short
    .replace(/^[. ]+|[. ]+$/g, '')
    .replace(/\.(md|markdown|png|jpe?g|webp|gif)$/i, '-$1');
  // Taking off dots may have uncovered a name that Windows reserves.
  return filenamify(plain || 'Unnamed', { replacement: '-', maxLength: 255 });
}

/** A name for each entry's file that differs from every other, whatever a file system makes of case and accents. */
export function fileNames(entries: PlayerRef[]): Map<number, string> {
  const wanted = entries.map(({ id, name }) => ({ id, name: safeName(name) }));
  const keyOf = (name: string): string => `:${fold(name.toUpperCase())}`;
  const uses = countBy(wanted, ({ name }) => keyOf(name));
  const numbers = new Map<string, number>();
  return new Map(
    wanted.map(({ id, name }) => {
      const key = keyOf(name);
      // Every namesake is numbered, so that a link by the bare name stays as doubtful as it was.
      if (uses[key] === 1) return [id, name];
      let number = (numbers.get(key) ?? 0) + 1;
      while (uses[`${key} (${number})`]) number += 1;
      numbers.set(key, number);
      return [id, `${name} (${number})`];
    }),
  );
}
