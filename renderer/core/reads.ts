import {
  keepPreviousData,
  notifyManager,
  QueryClient,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useMemo } from 'react';
import type { CommandName, Input, Output } from '#shared/contract/index.ts';
import type { Realm } from '#shared/model/entry.ts';
import { Charts } from '#shared/rules/chart.ts';
import { ask, onEvent } from './connection.ts';

// A draft ends as soon as the stored value is back, so the screens must have it by then.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  // The core says when something changes, and it is reachable whether or not the network is.
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 10_000, retry: false, networkMode: 'always' },
  },
});

let refresh = Promise.resolve();

onEvent(({ type }) => {
  if (type === 'progress') return;
  queryClient.removeQueries({ type: 'inactive' });
  refresh =
    type === 'opened'
      ? queryClient.resetQueries()
      : queryClient.invalidateQueries({
          // A tile is asked for by the version of its map, so it never changes.
          predicate: ({ queryKey }) => queryKey[0] !== 'tile',
        });
});

/** Resolves once the screens show every change that the core has announced. */
export async function refreshed(): Promise<void> {
  for (let awaited; awaited !== refresh;) await (awaited = refresh);
}

export type AnyRead = Pick<UseQueryOptions, 'queryKey' | 'queryFn'>;

export function readOptions<Name extends CommandName>(
  command: Name,
  input: Input<Name>,
): UseQueryOptions<Output<Name>> {
  return { queryKey: [command, input], queryFn: () => ask(command, input) };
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
