import { type ReactNode, useMemo } from 'react';
import { sharedTokens } from '#shared/markdown/parser.ts';
import { headingsOf } from '#shared/markdown/parts.ts';
import type { Entry, EntryHead } from '#shared/model/entry.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { wantedSpot } from '#renderer/ui/markdown/landing.ts';
import { useSettled } from '#renderer/ui/markdown/useSettled.ts';
import { useTextContext } from '#renderer/ui/markdown/useTextContext.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';

const [MIN_LENGTH, MIN_HEADINGS, MAX_HEADINGS] = [1500, 3, 500];
const INDENT = 12;

function Headings({ entry: { id, name, body: typed } }: { entry: Entry }): ReactNode {
  const body = useSettled(typed);
  const refs = useTextContext(body)?.refs;
  const headings = useMemo(
    () =>
      headingsOf(sharedTokens(body), (linked) => refs?.[linked]?.name)
        .filter(({ anchor }) => anchor)
        .slice(0, MAX_HEADINGS),
    [body, refs],
  );
  if (headings.length < MIN_HEADINGS) return null;
  const top = Math.min(...headings.map(({ depth = 1 }) => depth));
  return (
    <Card title="Outline">
      <nav className="outline" aria-label={`Outline of ${name}`}>
        {headings.map(({ key, anchor, depth = 1 }) => (
          <LinkButton
            key={key}
            style={{ marginLeft: (depth - top) * INDENT }}
            onClick={() => wantedSpot.set({ entryId: id, key })}
          >
            {anchor}
          </LinkButton>
        ))}
      </nav>
    </Card>
  );
}

/** The headings of long notes. */
export function Outline({ entry: { id } }: { entry: EntryHead }): ReactNode {
  const entry = useEntry(id);
  return entry && entry.body.length >= MIN_LENGTH && <Headings key={entry.id} entry={entry} />;
}
