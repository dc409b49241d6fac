import TinyQueue from 'tinyqueue';

/** Something that acts as time passes. */
export interface Runner {
  /** Those that act at one instant go in this order, however the time is cut up. */
  order: number;
  next(): number | undefined;
  tick(): void;
  /** When it is next on the agenda. */
  due?: number;
}

/** Who acts when. Most act at the same few instants, so only the instants are kept in order. */
export class Agenda {
  readonly #instants = new TinyQueue<number>();
  readonly #runners = new Map<number, Runner[]>();

  get first(): number {
    return this.#instants.peek() ?? Infinity;
  }

  /** Asks a runner when it next acts, which replaces its earlier answer. */
  plan(runner: Runner): void {
    const due = runner.next();
    if (due === runner.due) return;
    runner.due = due;
    if (due === undefined) return;
    const others = this.#runners.get(due);
    if (others) return void others.push(runner);
    this.#runners.set(due, [runner]);
    this.#instants.push(due);
  }

  /** Takes off those that act at the first instant. */
  take(): Runner[] {
    const at = this.#instants.pop() ?? Infinity;
    const listed = this.#runners.get(at) ?? [];
    this.#runners.delete(at);
    const due = listed.filter((runner) => {
      if (runner.due !== at) return false;
      runner.due = undefined;
      return true;
    });
    return due.sort((one, other) => one.order - other.order);
  }
}
