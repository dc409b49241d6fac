import { isEqual } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import type { Filter } from '#shared/model/list.ts';
import { useTemplates } from '#renderer/features/templates/index.ts';
import { listPath } from '#renderer/ui/navigation.ts';
import { showFiltered, useLayout } from './layouts.ts';

const ofKind = (name: string): Filter => ({ key: 'kind', anyOf: [name] });

/** A link for each kind that the user defined. They all filter the same list. */
export function OwnKindLinks(): ReactNode {
  const [onList] = useRoute(listPath('custom'));
  const { filters } = useLayout('custom').query;
  return useTemplates()
    .filter(({ kind }) => kind === 'custom')
    .map(({ id, name }) => (
      <Link
        key={id}
        href={listPath('custom')}
        aria-current={onList && isEqual(filters, [ofKind(name)]) ? 'page' : undefined}
        onClick={() => showFiltered('custom', ofKind(name))}
      >
        {name}
      </Link>
    ));
}
