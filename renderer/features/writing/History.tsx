import { Button, Modal, Tabs } from '@mantine/core';
import { diffWordsWithSpace } from 'diff';
import { type ReactNode, useMemo, useState } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { replaceLinks } from '#shared/markdown/links.ts';
import { countOf } from '#shared/text/numbers.ts';
import { StepList } from '#renderer/features/activity/index.ts';
import { useEntry, useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { RealTime } from '#renderer/ui/RealTime.tsx';
import { useTextContext } from '#renderer/ui/markdown/useTextContext.ts';

/** Past this many changed words, a comparison would be slow and unreadable. */
const MAX_EDITS = 2000;

function Changes({ from, to }: { from: string; to: string }): ReactNode {
  const refs = useTextContext(`${from}\n${to}`)?.refs;
  const parts = useMemo(() => {
    const named = (text: string): string =>
      replaceLinks(
        text,
        ({ id = 0, label }) => refs?.[id] && `[[${refs[id].name}${label ? `|${label}` : ''}]]`,
      );
    const [old, next] = [named(from), named(to)];
    return (
      diffWordsWithSpace(old, next, { maxEditLength: MAX_EDITS }) ?? [
        { value: old, added: false, removed: true },
        { value: next, added: true, removed: false },
      ]
    );
  }, [from, to, refs]);
  return (
    <div className="changes" role="group" aria-label="Changes since">
      {parts.map(({ value, added, removed }, index) => {
        const Tag = added ? 'ins' : removed ? 'del' : 'span';
        return <Tag key={index}>{value}</Tag>;
      })}
    </div>
  );
}

function Versions({ entry, onRestored }: { entry: EntryHead; onRestored(): void }): ReactNode {
  const body = useEntry(entry.id)?.body ?? '';
  const { data: versions } = useRead('version.list', { id: entry.id });
  const [picked, setPicked] = useState<number>();
  const id = picked ?? versions?.[0]?.id ?? 0;
  const { data: text } = useRead('version.get', { id }, { enabled: id > 0, keep: true });
  if (!versions?.length)
    return (
      versions && (
        <p className="muted">
          Earlier texts of the notes are listed here once they have been changed.
        </p>
      )
    );
  return (
    <div className="row" style={{ alignItems: 'start', gap: 16 }}>
      <div className="scrolls stack tight" style={{ width: 190, flex: 'none', maxHeight: '56vh' }}>
        {versions.map((version) => (
          <button
            key={version.id}
            type="button"
            className="plain choice"
            aria-pressed={version.id === id}
            onClick={() => setPicked(version.id)}
          >
            Until <RealTime at={version.at} />
            <span className="muted small" style={{ display: 'block' }}>
              {countOf(version.length, 'character')}
            </span>
          </button>
        ))}
      </div>
      <div className="grow stack">
        <div className="row">
          <span className="grow muted changes" style={{ font: 'inherit' }}>
            Since then: <del>taken out</del>, <ins>put in</ins>.
          </span>
          <Button onClick={() => void act('version.restore', { id }).then(onRestored)}>
            Restore this version
          </Button>
        </div>
        <div className="scrolls" tabIndex={0} style={{ maxHeight: '50vh' }}>
          {text !== undefined && <Changes from={text} to={body} />}
        </div>
      </div>
    </div>
  );
}

export function History({ entry, onClose }: { entry: EntryHead; onClose(): void }): ReactNode {
  return (
    <Modal
      closeOnClickOutside
      opened
      title={`History of ${entry.name}`}
      size={860}
      onClose={onClose}
    >
      <Tabs defaultValue="notes" keepMounted={false}>
        <Tabs.List mb="sm">
          <Tabs.Tab value="notes">Notes</Tabs.Tab>
          <Tabs.Tab value="steps">Every change</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="notes">
          <Versions entry={entry} onRestored={onClose} />
        </Tabs.Panel>
        <Tabs.Panel value="steps">
          <StepList entryId={entry.id} />
        </Tabs.Panel>
      </Tabs>
    </Modal>
  );
}
