import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Input } from '#shared/contract/index.ts';
import { titleOf } from '#shared/features/plots/model.ts';
import { moveAmount } from '#shared/features/realms/commands.ts';
import { type Move, QUEST_ENDS } from '#shared/features/realms/model.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { refreshed, useRead, useRealms } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { numberCodec } from '#renderer/ui/codecs.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { NumberField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { OfferButton } from '#renderer/ui/offers.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { Amount, Standing } from './moveParts.tsx';
import './realms.css';

const amountCodec = { ...numberCodec(moveAmount), format: formatLevel };

interface Cause {
  label: string;
  cause: Input<'move.add'>['cause'];
}

function MoveRow({ move }: { move: Move }): ReactNode {
  const { id, realm, amount, title, lineId, state } = move;
  return (
    <li className="touchable">
      {state === 'booked' ? (
        <Amount value={amount} />
      ) : (
        <NumberField
          label={`Points in ${realm.name} for ${title}`}
          binding={bindRow<number>('move.update', move, 'amount')}
          codec={amountCodec}
        />
      )}
      <div className="grow">
        <p>
          in <EntryLink entry={realm} />
        </p>
        <div className="muted small">
          {lineId && `${title}: `}
          <Standing move={move} />
        </div>
      </div>
      <span className="on-touch">
        <IconButton
          label={`Remove ${formatLevel(amount)} in ${realm.name}`}
          icon={IconX}
          onClick={() => act('move.remove', { id })}
        />
      </span>
    </li>
  );
}

interface EditorProps {
  /** Tells the typed points of one quest or event from another's. */
  owner: string;
  moves: Move[];
  causes: Cause[];
  /** The realm that is offered first. */
  nearId?: number | null;
  /** Draws what opens the editor for a new move. */
  offer(open: () => void): ReactNode;
}

function MoveEditor({ owner, moves, causes, nearId, offer }: EditorProps): ReactNode {
  const scale = useVocabulary().level;
  const realms = useRealms().filter(({ level }) => level !== null);
  const [isAsked, setAsked] = useState(false);
  const [pickedId, pickRealm] = useState(nearId);
  const [pickedCause, pickCause] = useState<string>();
  const [points, setPoints] = useWaitingText(
    { key: `move of ${owner}`, label: 'Points of a move', message: 'Choose Add to keep the move.' },
    '',
  );
  const realm = realms.find(({ id }) => id === pickedId) ?? realms[0];
  // Not by its place in the list, which a new step changes.
  const { cause } =
    causes.find((one) => JSON.stringify(one.cause) === pickedCause) ?? causes[0] ?? {};
  if (!scale || !realm) return null;
  const isOpen = isAsked || points !== '';

  function close(): void {
    setPoints('');
    setAsked(false);
  }

  async function add(realmId: number): Promise<void> {
    const amount = readNumber(points) as number;
    if (!cause || !(await act('move.add', { cause, realmId, amount }))) return;
    await refreshed();
    close();
  }

  if (moves.length === 0 && !isOpen) return offer(() => setAsked(true));
  return (
    <Card title={`What it does to ${scale.name}`}>
      {moves.length > 0 && (
        <ul className="bare moves">
          {moves.map((move) => (
            <MoveRow key={move.id} move={move} />
          ))}
        </ul>
      )}
      {isOpen ? (
        <form
          className="row wrap new-move"
          onKeyDown={({ key }) => key === 'Escape' && close()}
          onSubmit={submitting(() => add(realm.id))}
        >
          <input
            className="input number"
            aria-label="Points to move"
            title={`Plus is toward ${scale.high}, and minus toward ${scale.low}`}
            placeholder="+4"
            autoFocus={isAsked}
            value={points}
            onChange={({ target }) => setPoints(target.value)}
          />
          in
          <select
            className="input"
            aria-label="Realm to move"
            value={realm.id}
            onChange={({ target }) => pickRealm(Number(target.value))}
          >
            {realms.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          {causes.length > 1 && (
            <select
              className="input"
              aria-label="When it moves"
              value={JSON.stringify(cause)}
              onChange={({ target }) => pickCause(target.value)}
            >
              {causes.map((one, index) => (
                <option key={index} value={JSON.stringify(one.cause)}>
                  {' '}
                  when {one.label}
                </option>
              ))}
            </select>
          )}
          <Button
            type="submit"
            variant="default"
            aria-label="Add the move"
            disabled={points === ''}
          >
            Add
          </Button>
        </form>
      ) : (
        offer(() => setAsked(true))
      )}
    </Card>
  );
}

export function QuestMoves({ entry }: { entry: EntryHead }): ReactNode {
  const questId = entry.id;
  const { data: quest } = useRead('quest.get', { id: questId });
  const { data: moves } = useRead('move.list', { questId });
  if (!quest || !moves || entry.trashed) return null;
  const causes: Cause[] = [
    ...QUEST_ENDS.map((end) => ({ label: `the quest is marked ${end}`, cause: { questId, end } })),
    ...[...quest.steps, ...quest.clocks].map((line) => ({
      label: `“${titleOf(line)}” is ${line.type === 'clock' ? 'full' : 'ticked'}`,
      cause: { lineId: line.id },
    })),
  ];
  return (
    <MoveEditor
      owner={`quest ${questId}`}
      moves={moves}
      causes={causes}
      nearId={entry.realm?.id}
      offer={(open) => (
        <OfferButton text="move of a realm" label="Add a move of a realm" onClick={open} />
      )}
    />
  );
}

export function EventMoves({ eventId }: { eventId: number }): ReactNode {
  const { data: event } = useRead('event.get', { id: eventId });
  const { data: moves } = useRead('move.list', { eventId });
  if (!event || !moves) return null;
  return (
    <MoveEditor
      owner={`event ${eventId}`}
      moves={moves}
      causes={[{ label: 'its day comes', cause: { eventId } }]}
      nearId={event.realmId ?? event.entryId}
      offer={(open) => (
        <div>
          <LinkButton onClick={open}>Add a move of a realm</LinkButton>
        </div>
      )}
    />
  );
}
