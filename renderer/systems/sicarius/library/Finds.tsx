import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { EntryDraft } from '#shared/model/entry.ts';
import type { Charts } from '#shared/rules/chart.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { fireChance, HELD_LINK, webCosts } from '#shared/rules/systems/sicarius/item/forge.ts';
import { spellInWords, webInWords } from '#shared/rules/systems/sicarius/item/words.ts';
import { itemDraft, type LibraryItem } from '#shared/rules/systems/sicarius/library/item.ts';
import type { LibrarySpell } from '#shared/rules/systems/sicarius/library/spell.ts';
import { spellDraft } from '#shared/rules/systems/sicarius/library/spells.ts';
import { costOf, type Design } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import { act } from '#renderer/core/writes.ts';
import { useNames } from '#renderer/features/world/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';

/** A spell or an item that is not in the campaign yet. */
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
  finds: Find[];
  /** Where they are put. */
  placeId?: number;
  /** The controls that choose the finds. */
  children: ReactNode;
}

export function Finds({ finds, placeId, children }: Props): ReactNode {
  const [ids, setIds] = useState<Record<string, number | undefined>>({});
  // An addition that was undone has no name, and can be made again.
  const present = new Set(useNames(Object.values(ids)).map(({ id }) => id));
  const idOf = ({ draft }: Find): number | undefined =>
    present.has(ids[draft.name] ?? 0) ? ids[draft.name] : undefined;
  const left = finds.filter((find) => !idOf(find));

  async function add(chosen: Find[]): Promise<void> {
    const entries = chosen.map(({ draft }) => ({ ...draft, placeId }));
    const made = (await act('entry.create', { entries })) ?? [];
    const added = Object.fromEntries(entries.map(({ name }, index) => [name, made[index]]));
    setIds((earlier) => ({ ...earlier, ...added }));
  }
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
        {finds.map((find) => {
          const { draft, design, does, figures } = find;
          const id = idOf(find);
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
                {id ? (
                  <EntryLink entry={{ id, name: 'Added: open it' }} />
                ) : (
                  <Button
                    variant="default"
                    aria-label={`Add ${draft.name}`}
                    onClick={() => void add([find])}
                  >
                    Add
                  </Button>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
