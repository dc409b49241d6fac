import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EntryDraft } from '#shared/model/entry.ts';
import type { Charts } from '#shared/rules/chart.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { fireChance, HELD_LINK, webCosts } from '#shared/rules/systems/sicarius/item/forge.ts';
import { spellInWords, webInWords } from '#shared/rules/systems/sicarius/item/words.ts';
import { itemDraft, type LibraryItem } from '#shared/rules/systems/sicarius/library/item.ts';
import type { LibrarySpell } from '#shared/rules/systems/sicarius/library/spell.ts';
import { spellDraft } from '#shared/rules/systems/sicarius/library/spells.ts';
import { costOf, type Design } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';

/** A spell or an item that can be added to the campaign. */
export interface Find {
  draft: EntryDraft;
  design: Design;
  does: string;
  figures: Record<string, Figure | undefined>;
}

export function spellFind(spell: LibrarySpell, charts: Charts): Find {
  const { design } = spell;
  const { CL, pow } = costOf(design, charts);
  const figures = { Level: CL, Power: pow };
  return { draft: spellDraft(spell, charts), design, does: spellInWords(design, charts), figures };
}

export function itemFind(item: LibraryItem, charts: Charts, level: number | null): Find {
  const { web } = item;
  const figures = { Fires: fireChance(web, HELD_LINK, level), Power: webCosts(web, charts).pow };
  return { draft: itemDraft(item), design: web, does: webInWords(web, charts), figures };
}

interface Props {
  /** All of one kind. */
  finds: Find[];
  /** Where they are put. */
  placeId?: number;
  /** The controls that choose the finds. */
  children: ReactNode;
}

export function Finds({ finds, placeId, children }: Props): ReactNode {
  const names = finds.map(({ draft }) => draft.name);
  const { data: ids } = useRead('link.resolve', { names, kind: finds[0]?.draft.kind });
  const left = ids ? finds.filter((_, index) => !ids[index]) : [];
  const add = (chosen: Find[]): Promise<unknown> =>
    act('entry.create', { entries: chosen.map(({ draft }) => ({ ...draft, placeId })) });
  return (
    <>
      <div className="row wrap end find-options">
        {children}
        <span className="grow" />
        <Button variant="default" disabled={left.length === 0} onClick={() => void add(left)}>
          Add all {left.length > 1 && left.length}
        </Button>
      </div>
      {finds.length === 0 && <p className="muted">Nothing here fits.</p>}
      <ul className="bare finds">
        {finds.map((find, index) => {
          const { draft, design, does, figures } = find;
          const id = ids?.[index];
          return (
            <li key={draft.name} className="card stack">
              <h2>{draft.name}</h2>
              <p className="story">{draft.body}</p>
              <p>{does}</p>
              <p className="muted small">
                {Object.keys(design.effects).join(', ')} · {design.range} · {design.area}
              </p>
              <div className="row wrap">
                {Object.entries(figures).map(([label, figure]) => (
                  <span key={label}>
                    <span className="muted">{label}</span> <FigureValue figure={figure} />
                  </span>
                ))}
                <span className="grow" />
                {id && <EntryLink entry={{ id, name: 'In the campaign' }} />}
                <Button
                  variant="default"
                  aria-label={`Add ${id ? 'another ' : ''}${draft.name}`}
                  onClick={() => void add([find])}
                >
                  {id ? 'Add another' : 'Add'}
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
