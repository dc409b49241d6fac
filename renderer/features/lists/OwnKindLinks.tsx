import { isEqual } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import type { Entry } from '#shared/model/entry.ts';
import type { Filter } from '#shared/model/list.ts';
import { useTemplates } from '#renderer/features/templates/index.ts';
import { KIND_ICONS, listPath } from '#renderer/ui/navigation.ts';
import { showFiltered, useLayout } from './layouts.ts';

const ofKind = (name: string): Filter => ({ key: 'kind', anyOf: [name] });

/** A sidebar link for each kind that the user defined. They all filter the same list. */
export function OwnKindLinks({ entry }: { entry?: Entry }): ReactNode {
  const [onList] = useRoute(listPath('custom'));
  const { filters } = useLayout('custom').query;
  const isShowing = (kindId: number, name: string): boolean =>
    onList
      ? isEqual(filters, [ofKind(name)])
      : entry?.kind === 'custom' && entry.details.kindId === kindId;
  return useTemplates()
    .filter(({ kind }) => kind === 'custom')
    .map(({ id, name }) => (
      <Link
        key={id}
        href={listPath('custom')}
        aria-current={isShowing(id, name) ? 'page' : undefined}
        onClick={() => showFiltered('custom', ofKind(name))}
      >
        <KIND_ICONS.custom size={17} stroke={1.6} />
        <span className="clipped">{name}</span>
      </Link>
    ));
}
