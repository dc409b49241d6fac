import { Button } from '@mantine/core';
import {
  type Icon,
  IconBolt,
  IconClockPlay,
  IconDice6,
  IconEye,
  IconFlag,
  IconHeart,
  IconNote,
  IconPencil,
  IconShieldBolt,
  IconSword,
  IconX,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Happening, LoggedLine, QuickNote } from '#shared/features/play/commands.ts';
import { stampOf } from '#shared/features/play/model.ts';
import { titleOf } from '#shared/features/plots/model.ts';
import { spelledWithNames } from '#shared/markdown/resolved.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { MarkdownField } from '#renderer/ui/markdown/MarkdownField.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { useTextContext } from '#renderer/ui/markdown/useTextContext.ts';
import { Pager } from '#renderer/ui/Pager.tsx';
import './play.css';

const PAGE = 30;

const ICONS: Record<LoggedLine['type'], Icon> = {
  note: IconNote,
  roll: IconDice6,
  deed: IconBolt,
  time: IconClockPlay,
  reveal: IconEye,
  story: IconFlag,
  fight: IconShieldBolt,
  blow: IconSword,
  pool: IconHeart,
};

function Note({ note }: { note: QuickNote }): ReactNode {
  const [editing, setEditing] = useState(false);
  const title = titleOf({
    text: spelledWithNames(note.text, useTextContext(note.text)?.refs ?? {}).typed,
  });
  return (
    <>
      <div className="grow">
        {editing ? (
          <MarkdownField label="Quick note" binding={bindRow('quickNote.update', note, 'text')} />
        ) : (
          <Prose text={note.text} />
        )}
      </div>
      <span className="on-hover">
        <IconButton
          label={`Edit ${title}`}
          icon={IconPencil}
          pressed={editing}
          onClick={() => setEditing(!editing)}
        />
        <IconButton
          label={`Remove ${title}`}
          icon={IconX}
          onClick={() => act('quickNote.remove', { id: note.id })}
        />
      </span>
    </>
  );
}

function Happened({ line }: { line: Happening & { id: number } }): ReactNode {
  const { id, text, detail, figures } = line;
  return (
    <>
      <div className="grow">
        {text} <FigureList figures={figures} />
        {detail && <p className="muted small detail">{detail}</p>}
      </div>
      <span className="on-hover">
        <IconButton
          label={`Remove from the log: ${titleOf(line)}`}
          icon={IconX}
          onClick={() => act('log.remove', { id })}
        />
      </span>
    </>
  );
}

function Lines({ lines }: { lines: LoggedLine[] }): ReactNode {
  const calendar = useCalendar();
  const stamps = lines.map(({ at }) => stampOf(at, calendar));
  return (
    <ol className="bare evening" aria-live="polite">
      {lines.map((line, index) => {
        const Glyph = ICONS[line.type];
        return (
          <li key={`${line.type} ${line.id}`} data-type={line.type}>
            {stamps[index] !== stamps[index - 1] && <p className="stamp">{stamps[index]}</p>}
            <div className="row">
              <Glyph size={15} stroke={1.6} />
              {line.type === 'note' ? <Note note={line} /> : <Happened line={line} />}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

interface Props {
  /** Undefined while no game session is planned. */
  sessionId: number | undefined;
  onDrafted?(sessionId: number): unknown;
}

export function Log({ sessionId: id, onDrafted }: Props): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data } = useRead('log.list', { id, offset, limit: PAGE }, { keep: true });
  const total = data?.total ?? 0;
  const [seen, setSeen] = useState(total);
  if (total !== seen) {
    setSeen(total);
    // A new line goes on the first page, where it should be seen to arrive.
    if (total > seen) setOffset(0);
  }
  async function draftRecap(): Promise<void> {
    await saveAllDrafts();
    const drafted = await act('log.draftRecap', { id });
    if (drafted) onDrafted?.(drafted);
  }
  const draft = total > 0 && (
    <Button variant="subtle" onClick={() => void draftRecap()}>
      Draft the recap
    </Button>
  );
  return (
    <Card title="Log" tools={draft}>
      {data?.total === 0 && (
        <p className="muted">Notes, rolls, reveals and blows gather here. Players never see it.</p>
      )}
      <Lines lines={data?.lines ?? []} />
      <Pager total={total} offset={offset} limit={PAGE} onChange={setOffset} />
    </Card>
  );
}

/** On a game session's page, for writing its recap. */
export function SessionLog({ entry: { id } }: { entry: EntryHead }): ReactNode {
  const total = useRead('log.list', { id, limit: 0 }).data?.total ?? 0;
  return total > 0 && <Log key={id} sessionId={id} />;
}
