import { Button } from '@mantine/core';
import { memo, type ReactNode, useState } from 'react';
import type { Mention } from '#shared/features/writing/commands.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryLine } from '#renderer/ui/EntryLine.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { OfferButton } from '#renderer/ui/offers.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { Snippet } from '#renderer/ui/Snippet.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';

const PAGE = 10;

function Mentions({
  label,
  mentions,
  after,
}: {
  label: string;
  mentions: Mention[];
  after?(mention: Mention): ReactNode;
}): ReactNode {
  return (
    <ul className="bare" aria-label={label}>
      {mentions.map((mention) => (
        <li key={mention.id} className="row">
          <EntryLine entry={mention}>
            <Snippet excerpt={mention.excerpt} />
          </EntryLine>
          {after?.(mention)}
        </li>
      ))}
    </ul>
  );
}

function Unlinked({ id }: { id: number }): ReactNode {
  const { data } = useRead('link.mentions', { id });
  if (!data) return null;
  return (
    <>
      <h3>Unlinked mentions</h3>
      {data.entries.length === 0 && <p className="muted">No other notes name it without a link.</p>}
      <Mentions
        label="Unlinked mentions"
        mentions={data.entries}
        after={({ id: inId, name }) => (
          <Button
            size="compact-xs"
            variant="default"
            aria-label={`Link from ${name}`}
            onClick={() => void act('link.mention', { id, inId })}
          >
            Link
          </Button>
        )}
      />
      {data.more && (
        <p className="muted small">There may be more, which show once these are linked.</p>
      )}
    </>
  );
}

export const Backlinks = memo(function Backlinks({
  entry: { id },
}: {
  entry: EntryHead;
}): ReactNode {
  const [seeking, setSeeking] = useState(false);
  const { data, pager } = usePagedRead('link.backlinks', { id, limit: PAGE });
  if (!data) return null;
  if (data.total === 0 && !seeking)
    return <OfferButton text="links from mentions" onClick={() => setSeeking(true)} />;
  return (
    <Card
      title="Linked from"
      tools={
        <>
          <span className="muted">{data.total > 0 ? formatNumber(data.total) : 'nothing yet'}</span>
          {!seeking && (
            <LinkButton onClick={() => setSeeking(true)}>Find unlinked mentions</LinkButton>
          )}
        </>
      }
    >
      {data.total > 0 && <Mentions label="Backlinks" mentions={data.entries} />}
      {pager}
      {seeking && <Unlinked id={id} />}
    </Card>
  );
});
