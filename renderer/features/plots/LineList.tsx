import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Line, LINE_TYPES, type LineType, titleOf } from '#shared/features/plots/model.ts';
import { call } from '#renderer/core/connection.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { OfferedList } from '#renderer/ui/offers.tsx';
import { OrderButtons } from '#renderer/ui/OrderButtons.tsx';
import { ClockDial } from './Clock.tsx';
import { CARDS, progressOf } from './lineCards.ts';
import { LineText, RevealButton, Tick } from './lineControls.tsx';

interface RowProps {
  line: Line;
  index: number;
  isLast: boolean;
  children: ReactNode;
}

function LineRow({ line, index, isLast, children }: RowProps): ReactNode {
  const { id, type, carriedFrom } = line;
  const { parts } = LINE_TYPES[type];
  const title = titleOf(line);
  const move = (by: number): unknown => act('plotLine.move', { id, to: index + by });
  return (
    <li className={`plot-line touchable ${type}`} data-done={line.done || undefined}>
      {parts.includes('done') && <Tick line={line} />}
      {type === 'clock' && <ClockDial clock={line} size={62} />}
      <div className="grow">
        <div className="plot-head">
          <LineText line={line} number={index + 1} />
          <span className="on-touch">
            <OrderButtons name={title} isFirst={index === 0} isLast={isLast} onMove={move} />
            <IconButton
              label={`Remove ${title}`}
              icon={IconX}
              onClick={() => act('plotLine.remove', { id })}
            />
          </span>
          {parts.includes('visibility') && <RevealButton line={line} />}
        </div>
        <div className="plot-more">
          {children}
          {carriedFrom && (
            <span className="muted small">
              Carried over from <EntryLink entry={carriedFrom} />
            </span>
          )}
        </div>
      </div>
    </li>
  );
}

interface Props {
  entryId: number;
  type: LineType;
  lines: Line[];
  /** What stands under the text of a line. */
  more?(line: Line): ReactNode;
}

export function LineList({ entryId, type, lines, more }: Props): ReactNode {
  const { title, used, first, isOptional = false } = CARDS[type];
  const counted = used && lines.length > 0;
  return (
    <OfferedList
      title={title}
      tools={counted && <span className="muted">{progressOf(type, lines)}</span>}
      noun={LINE_TYPES[type].noun}
      entryId={entryId}
      isEmpty={isOptional && lines.length === 0}
      onAdd={(text) => call('plotLine.add', { entryId, type, text })}
    >
      {lines.length === 0 ? (
        <p className="muted">{first}</p>
      ) : (
        <ol className="bare">
          {lines.map((line, index) => (
            <LineRow key={line.id} line={line} index={index} isLast={index === lines.length - 1}>
              {more?.(line)}
            </LineRow>
          ))}
        </ol>
      )}
    </OfferedList>
  );
}
