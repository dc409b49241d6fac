import type { CommandName, Input } from '#shared/contract/index.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { type Patch, patchAt, valueAt } from '#shared/model/patch.ts';
import { call } from './connection.ts';

/** One stored value that a control edits. */
export interface Binding<Value> {
  /** The same for the same stored value on any screen, so that an unsaved draft finds its way back. */
  key: string;
  value: Value;
  /** `base` is what the edit started from; without it the write goes through whatever is stored. */
  save(value: Value, base: { value: Value } | undefined, run: string): Promise<unknown>;
}

export function bind<Value>(
  owner: string,
  stored: unknown,
  path: string[],
  write: (set: Patch, base: Patch | undefined, run: string) => Promise<unknown>,
): Binding<Value> {
  return {
    key: JSON.stringify([owner, ...path]),
    value: valueAt(stored, path) as Value,
    save: (value, base, run) => write(patchAt(path, value), base && patchAt(path, base.value), run),
  };
}

/** The commands that take `{id, set, base}`. */
type RowCommand = {
  [Name in CommandName]: Input<Name> extends { id: number; set: object } ? Name : never;
}[CommandName];

export function bindRow<Value>(
  command: RowCommand,
  row: { id: number },
  ...path: string[]
): Binding<Value> {
  return bind(`${command} ${row.id}`, row, path, (set, base, run) =>
    call(command, { id: row.id, set, base } as Input<RowCommand>, run),
  );
}

/** Whether this is the key of some value of the row. */
export function isKeyOfRow(key: string, command: RowCommand, id: number): boolean {
  return key.startsWith(`["${command} ${id}"`);
}

export function bindEntry<Value>(entry: EntryHead, ...path: string[]): Binding<Value> {
  return bindRow('entry.update', entry, ...path);
}

export function bindCampaign<Value>(campaign: object, key: 'name' | 'now'): Binding<Value> {
  return bind('campaign', campaign, [key], (set, base, run) =>
    call('campaign.update', { set, base }, run),
  );
}

export function bindSheet<Value>(
  id: number,
  system: string,
  sheet: unknown,
  path: string[],
): Binding<Value> {
  return bind(`sheet ${id} ${system}`, sheet, path, (patch, base, run) =>
    call('sheet.update', { ids: [id], system, patch, base }, run),
  );
}

/** Shows a stored value in other terms, such as a birth as an age. */
export function viewAs<Stored, Shown>(
  binding: Binding<Stored>,
  name: string,
  show: (stored: Stored) => Shown,
  store: (shown: Shown) => Stored,
): Binding<Shown> {
  // Showing can lose detail, so what is shown now stands for exactly what is stored now.
  const exact = new Map([[show(binding.value), binding.value]]);
  const toStored = (shown: Shown): Stored =>
    exact.has(shown) ? (exact.get(shown) as Stored) : store(shown);
  return {
    key: `${binding.key} as ${name}`,
    value: show(binding.value),
    save: (value, base, run) =>
      binding.save(toStored(value), base && { value: toStored(base.value) }, run),
  };
}
