import { sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { kindOfHeading } from '#shared/features/folders/kinds.ts';
import type { KindCounts } from '#shared/features/transfer/report.ts';
import { KIND_IDS, kindsIn, LISTS } from '#shared/model/kinds.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { LIST_SCREENS, listPath } from '#renderer/ui/navigation.ts';

/** The tree by kind, folded, has a line for each kind that has entries. */
export const KIND_LINES = { by: 'kind' as const, open: [], limit: KIND_IDS.length };

export function useKindCounts(): KindCounts | undefined {
  const lines = useRead('folder.tree', KIND_LINES).data?.rows;
  return lines && Object.fromEntries(lines.map(({ id, holds }) => [kindOfHeading(id), holds]));
}

export function Contents({ counts }: { counts: KindCounts }): ReactNode {
  return (
    <section className="stack tight" aria-label="In this campaign">
      <h2>In this campaign</h2>
      <div className="row wrap home-pills">
        {LISTS.map((list) => {
          const { icon: Glyph, counted } = LIST_SCREENS[list];
          const count = sumBy(kindsIn(list), (kind) => counts[kind] ?? 0);
          return (
            count > 0 && (
              <Link key={list} href={listPath(list)} className="row">
                <Glyph size={15} aria-hidden /> {countOf(count, ...counted)}
              </Link>
            )
          );
        })}
      </div>
    </section>
  );
}
