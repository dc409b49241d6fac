import { useCallback, useMemo, useRef, useState } from 'react';
import type { TableQuery } from '../../shared/model/table.ts';
import { call } from '../core/connection.ts';
import { useRead } from '../core/reads.ts';
import { complain } from '../core/writes.ts';

export interface Ticks {
  ids: ReadonlySet<number>;
  /** With `extend`, ticks every row from the one last clicked. */
  toggle(id: number, index: number, extend: boolean): void;
  selectAll(): void;
  clear(): void;
}

const NONE: ReadonlySet<number> = new Set();

/** The ticked rows of a table. Another filter unticks them, so that no edit reaches a row out of sight. */
export function useTicks(query: TableQuery): Ticks {
  const scope = JSON.stringify([query.text, query.filters]);
  const [state, setState] = useState({ scope, ids: NONE });
  if (state.scope !== scope) setState({ scope, ids: NONE });
  const lastIndex = useRef(0);

  const tickRange = useCallback(
    (from: number, to: number): void => {
      call('table.ids', { query }).then(
        (all) =>
          setState((old) => ({ ...old, ids: new Set([...old.ids, ...all.slice(from, to)]) })),
        complain,
      );
    },
    [query],
  );

  const toggle = useCallback<Ticks['toggle']>(
    (id, index, extend) => {
      if (extend)
        tickRange(Math.min(index, lastIndex.current), Math.max(index, lastIndex.current) + 1);
      else {
        setState((old) => {
          const next = new Set(old.ids);
          if (!next.delete(id)) next.add(id);
          return { ...old, ids: next };
        });
      }
      lastIndex.current = index;
    },
    [tickRange],
  );

  // An edit can take a row out of the filter.
  const { data: listed } = useRead('table.ids', { query }, { enabled: state.ids.size > 0 });
  const ids = useMemo(
    () => (listed ? new Set(listed.filter((id) => state.ids.has(id))) : state.ids),
    [listed, state.ids],
  );

  return {
    ids,
    toggle,
    selectAll: () => tickRange(0, Infinity),
    clear: () => setState({ scope, ids: NONE }),
  };
}
