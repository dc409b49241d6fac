import type { Definition, Path, SheetDefinition } from '#shared/ownSystems/definition.ts';
import type { Mistake } from '#shared/ownSystems/mistakes.ts';
import type { Step } from '#shared/ownSystems/steps.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { act } from '#renderer/core/writes.ts';

/** The system on screen. */
export interface Whole {
  stored: Definition;
  /** With the formulas that are still being typed. The mistakes are those of this one. */
  typed: Definition;
  mistakes: Mistake[];
}

type ItemOf<Value> = Value extends readonly (infer Item)[] ? Item : never;

/** One place in a system's definition: its value, its mistakes, and the ways to change it. */
export class Part<Value> {
  readonly whole: Whole;
  readonly value: Value;
  /** By positions, as mistakes are. */
  readonly path: Path;
  /** By ids where there are any, so that a draft stays with its item when that is moved. */
  readonly address: Path;

  constructor(whole: Whole, value: Value, path: Path = [], address: Path = []) {
    [this.whole, this.value, this.path, this.address] = [whole, value, path, address];
  }

  at<Key extends keyof NonNullable<Value> & (string | number)>(
    key: Key,
  ): Part<NonNullable<Value>[Key]> {
    const value = this.value?.[key] as NonNullable<Value>[Key];
    const id = typeof key === 'number' ? (value as { id?: string } | undefined)?.id : undefined;
    return new Part(this.whole, value, [...this.path, key], [...this.address, id ?? key]);
  }

  items(): Part<ItemOf<Value>>[] {
    const list = this as Part<unknown> as Part<ItemOf<Value>[]>;
    return list.value.map((_, place) => list.at(place));
  }

  /** The same part, once its type is known. */
  narrowed<Narrow extends Value>(value: Narrow): Part<Narrow> {
    return new Part(this.whole, value, this.path, this.address);
  }

  /** Those in it, however deep. */
  get mistakes(): Mistake[] {
    return this.whole.mistakes.filter(({ path }) => this.path.every((key, at) => path[at] === key));
  }

  get key(): string {
    return JSON.stringify(['system', this.whole.stored.id, ...this.address]);
  }

  get binding(): Binding<Value> {
    const [{ id }, at] = [this.whole.stored, this.address];
    return {
      key: this.key,
      value: this.value,
      save: (value, base, run) =>
        call('ownSystem.edit', { id, steps: [{ do: 'set', at, value, base }] }, run),
    };
  }

  /** For a click. The steps are one step of undo. */
  edit(...steps: Step[]): Promise<unknown> {
    return act('ownSystem.edit', { id: this.whole.stored.id, steps });
  }

  set(value: Value): Promise<unknown> {
    return this.edit({ do: 'set', at: this.address, value });
  }

  /** Rejects if it is refused, so that the box that it was typed in can keep the text. */
  add(value: unknown, ...more: Step[]): Promise<unknown> {
    const steps: Step[] = [{ do: 'add', at: this.address, value }, ...more];
    return call('ownSystem.edit', { id: this.whole.stored.id, steps });
  }

  remove(): Promise<unknown> {
    return this.edit({ do: 'remove', at: this.address });
  }

  move(by: -1 | 1): Promise<unknown> {
    return this.edit({ do: 'move', at: this.address, by });
  }
}

export interface PaneProps {
  system: Part<Definition>;
  /** The sheet that is chosen. */
  sheet: Part<SheetDefinition>;
}
