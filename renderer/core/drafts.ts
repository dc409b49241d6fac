import { delay, isEqual } from 'es-toolkit';
import { messageOf, Refusal } from '../../shared/refusal.ts';
import type { Binding } from './bindings.ts';
import { refreshed } from './reads.ts';
import { Signal } from './signal.ts';

/** Refused text that is longer than this is writing, and is kept until the user discards it. */
const LONGEST_SLIP = 40;

export interface Problem {
  message: string;
  /** `invalid` text is a slip that was never sent. A `stale` or `failed` write can be tried again. */
  kind: 'invalid' | 'stale' | 'failed';
}

export interface DraftState {
  typed: unknown;
  problem?: Problem;
  editor: Editor<unknown, unknown>;
}

/** What is typed but not yet stored, by binding. It outlives the control, so nothing is lost by leaving. */
export const drafts = new Signal<ReadonlyMap<string, DraftState>>(new Map());

/** One stretch of editing one value: it saves as fast as the core answers, as a single undo step. */
export class Editor<Value, Typed> {
  readonly label: string;
  readonly #binding: Binding<Value>;
  readonly #parse: (typed: Typed) => Value;
  #run = crypto.randomUUID();
  #typed?: Typed;
  #problem?: Problem;
  #wanted: Value;
  /** The last value that was sent, which is the base of the next write. */
  #sent: Value;
  #unread = false;
  #saving?: Promise<void>;

  constructor(label: string, binding: Binding<Value>, parse: (typed: Typed) => Value) {
    this.label = label;
    this.#binding = binding;
    this.#parse = parse;
    this.#wanted = binding.value;
    this.#sent = binding.value;
  }

  /** What was typed, if the stored value is still the one that it stands for: "07" for 7. */
  typedFor(stored: Value): { typed: Typed } | undefined {
    return this.#typed !== undefined && isEqual(stored, this.#wanted)
      ? { typed: this.#typed }
      : undefined;
  }

  type(typed: Typed, startsStep = false): void {
    if (startsStep) this.#run = crypto.randomUUID();
    this.#typed = typed;
    this.#unread = true;
    if (this.#problem?.kind === 'invalid') this.#problem = undefined;
    this.#publish();
  }

  save(): Promise<void> {
    if (this.#unread) this.#read();
    this.#saving ??= this.#drain().finally(() => (this.#saving = undefined));
    return this.#saving;
  }

  /** For a page that is going away: sends the last keystrokes without waiting for the write before them. */
  saveAtOnce(): void {
    if (this.#unread) this.#read();
    if (this.#hasWork()) void this.#write(true);
  }

  async retry(): Promise<void> {
    const overwrite = this.#problem?.kind === 'stale';
    this.#problem = undefined;
    this.#read();
    if (this.#problem) return;
    await this.#write(!overwrite);
    await this.save();
  }

  discard(): void {
    this.#typed = undefined;
    this.#unread = false;
    const rest = new Map(drafts.get());
    if (rest.get(this.#binding.key)?.editor === this) rest.delete(this.#binding.key);
    drafts.set(rest);
  }

  #read(): void {
    this.#unread = false;
    try {
      this.#wanted = this.#parse(this.#typed as Typed);
      if (this.#problem?.kind === 'failed') this.#problem = undefined;
    } catch (error) {
      const isSlip = String(this.#typed).length <= LONGEST_SLIP;
      // "5x" was "5" a keystroke ago. A slip changes nothing, so that is taken back too.
      if (isSlip) this.#wanted = this.#binding.value;
      this.#problem = { message: messageOf(error), kind: isSlip ? 'invalid' : 'failed' };
    }
    this.#publish();
  }

  #hasWork(): boolean {
    return (
      !isEqual(this.#wanted, this.#sent) && (!this.#problem || this.#problem.kind === 'invalid')
    );
  }

  async #drain(): Promise<void> {
    do {
      if (this.#hasWork()) await this.#write(true);
      await refreshed();
      await delay(0);
    } while (this.#hasWork());
    if (this.#problem || this.#unread) return;
    const typed = this.#typed;
    this.discard();
    this.#typed = typed;
  }

  async #write(checked: boolean): Promise<void> {
    const base = this.#sent;
    this.#sent = this.#wanted;
    try {
      await this.#binding.save(this.#wanted, checked ? { value: base } : undefined, this.#run);
    } catch (error) {
      this.#sent = base;
      const stale = error instanceof Refusal && error.code === 'stale';
      this.#problem = { message: messageOf(error), kind: stale ? 'stale' : 'failed' };
      this.#publish();
    }
  }

  #publish(): void {
    if (this.#typed === undefined) return;
    const state = { typed: this.#typed, problem: this.#problem, editor: this } as DraftState;
    drafts.set(new Map(drafts.get()).set(this.#binding.key, state));
  }
}

export function unsavedDrafts(): DraftState[] {
  return [...drafts.get().values()].filter(({ problem }) => problem?.kind !== 'invalid');
}

/** True when nothing that could be saved is left unsaved. */
export async function saveAllDrafts(): Promise<boolean> {
  await Promise.all([...drafts.get().values()].map(({ editor }) => editor.save()));
  return unsavedDrafts().length === 0;
}
