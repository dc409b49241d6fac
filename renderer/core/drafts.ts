import { delay, isEqual } from 'es-toolkit';
import { messageOf, Refusal } from '#shared/refusal.ts';
import type { Binding } from './bindings.ts';
import { refreshed } from './reads.ts';
import { Signal } from './signal.ts';

/** Refused text that is longer than this is writing, and is kept until the user discards it. */
const LONGEST_SLIP = 40;

export const UNSAVED = 'Some of what you typed is not saved. Save or discard it first.';

export interface Problem {
  message: string;
  /**
   * - `invalid`: a slip in a control on screen, which was never sent.
   * - `waiting`: only the user can take it further, by a choice or by mending it.
   * - `stale`, `failed`: a write that can be tried again.
   */
  kind: 'invalid' | 'waiting' | 'stale' | 'failed';
}

export interface DraftState {
  key: string;
  label: string;
  typed: unknown;
  /** The address of the screen on which it was typed. */
  href: string;
  /** It is sent once it is entered or left. */
  unentered?: boolean;
  problem?: Problem;
  /** What saves it. A draft that waits for a button has none. */
  editor?: Editor<unknown, unknown>;
}

/** All that is typed but not yet stored, by key. It outlives the control, so nothing is lost by leaving. */
export const drafts = new Signal<ReadonlyMap<string, DraftState>>(new Map());

function putDraft(state: DraftState): void {
  drafts.set(new Map(drafts.get()).set(state.key, state));
}

function removeDraft(key: string): void {
  const rest = new Map(drafts.get());
  if (rest.delete(key)) drafts.set(rest);
}

export function discardDraft(key: string): void {
  drafts.get().get(key)?.editor?.discard();
  removeDraft(key);
}

/** Names a draft that cannot save itself. */
export interface Waiting {
  key: string;
  label: string;
  /** Tells the user what it waits for. */
  message: string;
}

export function holdDraft({ key, label, message }: Waiting, typed: unknown): void {
  const href = drafts.get().get(key)?.href ?? location.hash;
  putDraft({ key, label, typed, href, problem: { kind: 'waiting', message } });
}

export const canRetry = (problem: Problem | undefined): boolean =>
  problem?.kind === 'stale' || problem?.kind === 'failed';

/** One stretch of editing one value: it saves as fast as the core answers, as a single undo step. */
export class Editor<Value, Typed> {
  readonly #label: string;
  readonly #href = location.hash;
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
    this.#label = label;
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
    if (!canRetry(this.#problem)) this.#problem = undefined;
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

  /** For a control that is going away. Text that it refused then waits, unless there is none. */
  async leave(): Promise<void> {
    await this.save();
    if (this.#problem?.kind !== 'invalid') return;
    if (String(this.#typed).trim() === '') return this.discard();
    this.#problem = { ...this.#problem, kind: 'waiting' };
    this.#publish();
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
    const { key } = this.#binding;
    if (drafts.get().get(key)?.editor === this) removeDraft(key);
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
    return !isEqual(this.#wanted, this.#sent) && !canRetry(this.#problem);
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
    putDraft({
      key: this.#binding.key,
      label: this.#label,
      typed: this.#typed,
      href: this.#href,
      unentered: this.#unread,
      problem: this.#problem,
      editor: this as Editor<unknown, unknown>,
    });
  }
}

/** What closing the page would lose. A slip on screen is in plain view, and no loss. */
export function unsavedDrafts(): DraftState[] {
  return [...drafts.get().values()].filter(({ problem }) => problem?.kind !== 'invalid');
}

/** True when nothing that could be saved is left unsaved. Drafts that wait go on waiting. */
export async function saveAllDrafts(): Promise<boolean> {
  await Promise.all([...drafts.get().values()].map(async ({ editor }) => editor?.save()));
  return unsavedDrafts().every(({ problem }) => problem?.kind === 'waiting');
}

/** What was pasted or dropped, and is still on its way into a text. */
export const arrivals = new Set<Promise<unknown>>();

/** True when the campaign can be closed with nothing lost. */
export async function saveBeforeClosing(): Promise<boolean> {
  await Promise.all(arrivals);
  await saveAllDrafts();
  return unsavedDrafts().length === 0;
}

/** Takes back the slips on screen. True if there were any. */
export function discardSlips(): boolean {
  const slips = [...drafts.get().values()].filter(({ problem }) => problem?.kind === 'invalid');
  for (const { key } of slips) discardDraft(key);
  return slips.length > 0;
}
