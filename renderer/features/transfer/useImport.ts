import { sumBy } from 'es-toolkit';
import { useEffect, useState } from 'react';
import type { Input } from '#shared/contract/index.ts';
import { IMPORT_LIMITS, type ImportPreview } from '#shared/features/transfer/commands.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { assertSize } from '#shared/values.ts';
import { call } from '#renderer/core/connection.ts';
import { type PickedFile, upload } from '#renderer/core/upload.ts';

export type Options = Omit<Input<'transfer.import'>, 'source'>;

interface ImportState {
  /** What the user brought, in a few words. */
  title?: string;
  /** How much of it has reached the core, from 0 to 1. */
  sent: number;
  source?: string;
  preview?: ImportPreview;
  /** The options for which the preview or the error holds. */
  answered?: Options;
  error?: string;
}

function titleOf(files: PickedFile[]): string {
  const [first, ...others] = new Set(files.map(({ path }) => path.split('/')[0]));
  const count = countOf(files.length, 'file');
  if (others.length > 0) return count;
  return files.length > 1 ? `${first}, ${count}` : (first ?? '');
}

/** Not a query: each change of the campaign would read the whole source again. */
export function useImport(files: Promise<PickedFile[]>, options: Options): ImportState {
  const [state, setState] = useState<ImportState>({ sent: 0 });
  const { source } = state;

  useEffect(() => {
    const control = new AbortController();
    const set = (next: Partial<ImportState>): void => {
      if (!control.signal.aborted) setState((last) => ({ ...last, ...next }));
    };
    files
      .then(async (brought) => {
        set({ title: titleOf(brought) });
        if (brought.length === 0) throw new Refusal('There are no files in what you chose.');
        assertSize(
          'A source',
          sumBy(brought, ({ file }) => file.size),
          IMPORT_LIMITS.bytes,
        );
        set({ source: await upload(brought, control.signal, (sent) => set({ sent })) });
      })
      .catch((error: unknown) => set({ error: messageOf(error) }));
    window.addEventListener('pagehide', () => control.abort(), { signal: control.signal });
    return () => control.abort();
  }, [files]);

  useEffect(() => {
    let current = true;
    const set = (preview?: ImportPreview, error?: string): void => {
      if (current) setState((last) => ({ ...last, preview, error, answered: options }));
    };
    if (source)
      call('transfer.preview', { source, ...options }).then(set, (error: unknown) =>
        set(undefined, messageOf(error)),
      );
    return () => void (current = false);
  }, [source, options]);

  return state;
}
