import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { ListQuery } from '#shared/model/list.ts';
import { call } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { complain } from '#renderer/core/writes.ts';
import { filtersOf, keepPosition, positionIn } from './layouts.ts';

export interface Ticks {
  ids: ReadonlySet<number>;
  /** With `extend`, ticks every row from the one last clicked, if that is still ticked. */
  toggle(id: number, extend: boolean): void;
  selectAll(): void;
  clear(): void;
}

const NONE: ReadonlySet<number> = new Set();

function between(all: number[], from: number, to: number): number[] {
  const ends = [all.indexOf(from), all.indexOf(to)];
  return ends.includes(-1) ? [to] : all.slice(Math.min(...ends), Math.max(...ends) + 1);
}

/** The ticked rows of a list. Another filter unticks them, so that no edit reaches a row out of sight. */
export function useTicks(query: ListQuery): Ticks {
  const scope = filtersOf(query);
  const [state, setState] = useState(() => ({ scope, ids: positionIn(query).ticked }));
  if (state.scope !== scope) setState({ scope, ids: NONE });
  useEffect(() => keepPosition(query, { ticked: state.ids }), [query, state.ids]);
  // By id, because sorting and editing move rows.
  const lastClicked = useRef<number>(undefined);

  // Every row holds `toggle`, and would be drawn again if that changed with the query.
  const latest = useRef(query);
  useEffect(() => void (latest.current = query));

  const tickAmong = useCallback(
    (choose: (all: number[], ticked: ReadonlySet<number>) => number[]): void => {
      call('table.ids', { query: latest.current }).then(
        (all) =>
          setState((old) => ({ ...old, ids: new Set([...old.ids, ...choose(all, old.ids)]) })),
        complain,
      );
    },
    [],
  );

  const toggle = useCallback<Ticks['toggle']>(
    (id, extend) => {
      const from = lastClicked.current ?? id;
      lastClicked.current = id;
      if (extend)
        return tickAmong((all, ticked) => (ticked.has(from) ? between(all, from, id) : [id]));
      setState((old) => {
        const next = new Set(old.ids);
        if (!next.delete(id)) next.add(id);
        return { ...old, ids: next };
      });
    },
    [tickAmong],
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
    selectAll: () => tickAmong((all) => all),
    clear: () => setState({ scope, ids: NONE }),
  };
}
