import type { Patch } from '#shared/model/patch.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Generator, Trained } from '#shared/rules/generator.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { firstNamed } from '#electron/core/entries/linkNames.ts';
import { sheetsOf } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';

/** The entries of a generator's spells. One that the campaign lacks is added when first taught. */
export class Spellbook {
  readonly #store: Store;
  readonly #system: string;
  readonly #generator: Generator;
  readonly #ids = new Map<string, number>();

  constructor(store: Store, system: string, generator: Generator) {
    this.#store = store;
    this.#system = system;
    this.#generator = generator;
    for (const name of generator.spells) {
      const id = firstNamed(store, name, 'spell');
      if (id !== undefined) this.#ids.set(name, id);
    }
  }

  sheets(): Record<string, unknown> {
    return Object.fromEntries(
      [...this.#ids].map(([name, id]) => [name, sheetsOf(this.#store, id)[this.#system] ?? {}]),
    );
  }

  /** The sheet with its spells in memory. */
  teach({ sheet, spells }: Trained): Patch {
    if (spells.length === 0) return sheet;
    return { ...sheet, ...this.#generator.learn(spells.map((name) => this.#idOf(name))) };
  }

  #idOf(name: string): number {
    if (!this.#generator.spells.includes(name))
      throw new Refusal(`The library has no spell named ${name}.`);
    const id =
      this.#ids.get(name) ??
      createEntry(this.#store, this.#generator.spellDraft(name, loadCharts(this.#store)));
    this.#ids.set(name, id);
    return id;
  }
}
