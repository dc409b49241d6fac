import type { Input } from '#shared/contract/index.ts';
import { Signal } from '#renderer/core/signal.ts';
import type { PickedFile } from '#renderer/core/upload.ts';

export type Chosen = Pick<Input<'transfer.export'>, 'ids' | 'query'>;

export interface Exporting {
  format?: Input<'transfer.export'>['format'];
  /** Left out, only the whole campaign is offered. */
  chosen?: Chosen;
}

export interface Importing {
  /** Settles once the folders among them are listed. */
  files?: Promise<PickedFile[]>;
  /** Counts the choices, since each starts afresh. */
  turn: number;
}

export const importing = new Signal<Importing | null>(null);
export const exporting = new Signal<Exporting | null>(null);

export const openImport = (): void => importing.set({ turn: 0 });
export const importFiles = (files: Promise<PickedFile[]>): void =>
  importing.set({ files, turn: (importing.get()?.turn ?? 0) + 1 });
export const openExport = (what: Exporting = {}): void => exporting.set(what);
