import {
  keepPreviousData,
  notifyManager,
  type Query,
  QueryClient,
  type QueryKey,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useMemo } from 'react';
import type { CommandName, Input, Output } from '#shared/contract/index.ts';
import type { Entry, Realm } from '#shared/model/entry.ts';
import { Charts } from '#shared/rules/chart.ts';
import { onEvent, send, valueOf } from './connection.ts';

// A draft ends as soon as the stored value is back, so the screens must have it by then.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  // The core says when something changes, and it is reachable whether or not the network is.
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 10_000, retry: false, networkMode: 'always' },
  },
});

let refresh = Promise.resolve();

/** By a read's key, the tables that its answer came from. */
const tablesRead = new WeakMap<QueryKey, string[] | undefined>();

function isOutdated({ queryKey: key, state }: Query, changed: string[] | undefined): boolean {
  // A tile is asked for by the version of its map, so it never changes.
  if (key[0] === 'tile') return false;
  // One that is on its way is asked again, so that `refreshed` waits for it.
  const read = state.fetchStatus === 'idle' && tablesRead.get(key);
  return !read || !changed || read.some((table) => changed.includes(table));
}

onEvent((event) => {
  if (event.type === 'progress') return;
  queryClient.removeQueries({ type: 'inactive' });
  refresh =
    event.type === 'opened'
      ? queryClient.resetQueries()
      : queryClient.invalidateQueries({
          predicate: (query) => isOutdated(query, event.tables),
        });
});

/** Resolves once the screens show every change that the core has announced. */
export async function refreshed(): Promise<void> {
  for (let awaited; awaited !== refresh;) await (awaited = refresh);
}

/** Asks on behalf of a query, which is then run again only when the answer may have changed. */
export async function readFor<Name extends CommandName>(
  key: QueryKey,
  command: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  const reply = await send({ command, input });
  tablesRead.set(key, reply.ok ? reply.tables : undefined);
  return valueOf(reply);
}

export type AnyRead = Pick<UseQueryOptions, 'queryKey' | 'queryFn'>;

export function readOptions<Name extends CommandName>(
  command: Name,
  input: Input<Name>,
): UseQueryOptions<Output<Name>> {
  return {
    queryKey: [command, input],
    queryFn: ({ queryKey }) => readFor(queryKey, command, input),
  };
}

/** With `keep`, the last answer stays on screen while the next input is asked. */
export function useRead<Name extends CommandName>(
  command: Name,
  input: Input<Name>,
  { enabled = true, keep = false } = {},
): UseQueryResult<Output<Name>> {
  return useQuery({
    ...readOptions(command, input),
    enabled,
    ...(keep && { placeholderData: keepPreviousData }),
  });
}

export function useEntry(id: number | undefined): Entry | undefined {
  return useRead('entry.get', { id: id ?? 0 }, { enabled: id !== undefined }).data;
}

export function useCharts(): Charts {
  const { data } = useRead('chart.edits', {});
  return useMemo(() => new Charts(data?.cells, data?.rows), [data]);
}

/** The rest of that answer changes with every edit. */
export function useNow(): number {
  const options = readOptions('campaign.get', {});
  return useQuery({ ...options, select: ({ now }) => now }).data ?? 0;
}

const NO_REALMS: Realm[] = [];

export function useRealms(): Realm[] {
  return useRead('realm.list', {}).data ?? NO_REALMS;
}
