import type { ReactNode } from 'react';
import type { Move } from '#shared/features/realms/model.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { act } from '#renderer/core/writes.ts';
import { foundEvent } from '#renderer/features/time/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import './realms.css';

const WHEN: Record<Move['when'], string> = {
  step: 'when ticked',
  clock: 'when full',
  done: 'when done',
  failed: 'if it fails',
  abandoned: 'if abandoned',
  event: 'on its day',
};

export function Amount({ value }: { value: number }): ReactNode {
  return <b className={value < 0 ? 'amount low' : 'amount high'}>{formatLevel(value)}</b>;
}

/** Opens the quest or the event. `text` stands in place of the move's title. */
export function CauseLink({ move, text = move.title }: { move: Move; text?: string }): ReactNode {
  if (move.quest) return <EntryLink entry={{ id: move.quest.id, name: text }} />;
  return <LinkButton onClick={() => foundEvent.set(move.eventId)}>{text}</LinkButton>;
}

/** Where a move stands: waiting, booked, or passed over. */
export function Standing({ move }: { move: Move }): ReactNode {
  const calendar = useCalendar();
  const { id, state, when, booked, due, progress } = move;
  const last = booked.at(-1);
  if (state === 'booked' && last) return `booked on ${formatDate(last.at, calendar)}`;
  if (state === 'waiting') {
    const time = due === undefined ? WHEN[when] : `on ${formatDate(due, calendar)}`;
    return progress ? `${time}, ${progress}` : time;
  }
  return (
    <>
      happened, but is not booked.{' '}
      <LinkButton onClick={() => act('move.book', { id })}>Book it today</LinkButton>
    </>
  );
}

/** What a step or a clock does to the realms, to be read before it is ticked or filled. */
export function MovesOfLine({ questId, lineId }: { questId: number; lineId: number }): ReactNode {
  const scale = useVocabulary().level;
  const { data: moves = [] } = useRead('move.list', { questId }, { enabled: !!scale });
  return moves
    .filter((move) => move.lineId === lineId)
    .map(({ id, amount, realm }) => (
      <span key={id} className="muted small">
        <Amount value={amount} /> in {realm.name}
      </span>
    ));
}
