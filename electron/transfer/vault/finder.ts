import { posix } from 'node:path';
import { minBy } from 'es-toolkit';
import { NOTE_FILE } from '../source/names.ts';

/** Links ignore case, and may leave out a note's extension. */
const keyOf = (path: string): string => path.normalize().toLowerCase().replace(NOTE_FILE, '');

/** Finds the file that a link means, as Obsidian does. */
export class Finder {
  readonly #byPath = new Map<string, string>();
  /** By each ending of a path, from its base name up. */
  readonly #byEnding = new Map<string, string>();
  readonly #ambiguous = new Set<string>();

  constructor(paths: string[]) {
    for (const path of paths) {
      const key = keyOf(path);
      this.#byPath.set(key, path);
      for (let slash = key.indexOf('/'); slash >= 0; slash = key.indexOf('/', slash + 1)) {
        const ending = key.slice(slash + 1);
        const rival = this.#byEnding.get(ending);
        if (rival) this.#ambiguous.add(ending);
        this.#byEnding.set(ending, minBy([rival ?? path, path], (one) => one.length) ?? path);
      }
    }
  }

  /** Beside the note, then from the root, then the shortest path that ends so, for which `guessed` is called. */
  find(target: string, folder: string, guessed?: (path: string) => void): string | undefined {
    const key = keyOf(target);
    const isBare = !key.includes('/');
    const ending = isBare ? key : key.replace(/^(?:\.{0,2}\/)+/, '');
    if (isBare && !this.#ambiguous.has(key) && !this.#byPath.has(key))
      return this.#byEnding.get(key);
    const within = `${folder.toLowerCase()}/${key}`;
    const beside = key.startsWith('/')
      ? ending
      : key.includes('./')
        ? posix.join('.', within)
        : within;
    const exact = this.#byPath.get(beside) ?? this.#byPath.get(ending);
    if (exact) return exact;
    const found = this.#byEnding.get(ending);
    if (found && this.#ambiguous.has(ending)) guessed?.(found);
    return found;
  }
}
