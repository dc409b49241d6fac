import { Checkbox } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useOptionsStore } from '@xyflow/react';
import type { ReactNode } from 'react';
import { COLORS } from '#shared/features/boards/colors.ts';
import type { Arrow, Card } from '#shared/features/boards/commands.ts';
import { countOf } from '#shared/text/numbers.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { asIs, useDraft } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { LinkedTextArea } from '#renderer/ui/markdown/LinkedTextArea.tsx';
import { DraftEditor } from '#renderer/ui/markdown/MarkdownField.tsx';
import { CardChoice } from './CardChoice.tsx';
import { connect, focusCanvas } from './gestures.ts';
import type { Editing } from './useEditing.ts';

const SWATCHES = [
  { color: null, name: 'No colour', code: 'var(--edge)' },
  ...Object.entries(COLORS).map(([color, look]) => ({ color, ...look })),
];
const HEADS = [
  ['fromHead', 'Head at start'],
  ['toHead', 'Head at end'],
] as const;

function focusFirstControl(form: HTMLElement | null): void {
  form?.querySelector<HTMLElement>('textarea, select')?.focus({ preventScroll: true });
}

function CardText({ card, autoFocus }: { card: Card; autoFocus: boolean }): ReactNode {
  const label = 'Text of the card';
  const draft = useDraft(label, bindRow<string>('card.update', card, 'text'), asIs());
  return <DraftEditor compact label={label} draft={draft} autoFocus={autoFocus} />;
}

function CardLine({ card }: { card: Card }): ReactNode {
  const label = card.type === 'group' ? 'Name of the group' : 'Address';
  const binding = bindRow<string>('card.update', card, 'text');
  return <LinkedTextArea oneParagraph label={label} placeholder={label} binding={binding} />;
}

function ArrowForm({ arrow }: { arrow: Arrow }): ReactNode {
  return (
    <>
      <LinkedTextArea
        oneParagraph
        label="Label of the arrow"
        placeholder="Label"
        binding={bindRow<string>('arrow.update', arrow, 'label')}
      />
      <div className="row">
        {HEADS.map(([head, label]) => (
          <Checkbox
            key={head}
            label={label}
            checked={arrow[head]}
            onChange={({ target }) =>
              void act('arrow.update', { id: arrow.id, set: { [head]: target.checked } })
            }
          />
        ))}
      </div>
    </>
  );
}

/** What can be done to the selected cards and arrows. */
export function Inspector({ editing, all }: { editing: Editing; all: Card[] }): ReactNode {
  const { cards, arrows, chosen, isTyping, selection } = editing;
  const canvas = useOptionsStore(({ domNode }) => domNode);
  const selected = [...cards, ...arrows];
  if (selected.length === 0) return null;
  const [card, arrow] = selected.length === 1 ? [cards[0], arrows[0]] : [];
  const heading = arrow ? 'Arrow' : card?.type === 'group' ? 'Group' : card && 'Card';

  function remove(): unknown {
    focusCanvas(canvas);
    return act('board.remove', chosen);
  }

  return (
    <div
      className="board-inspector stack tight"
      role="group"
      aria-label="Selection"
      onKeyDown={({ key }) => {
        if (key === 'Escape') focusCanvas(canvas);
      }}
    >
      <div className="row">
        <strong className="grow">{heading ?? countOf(selected.length, 'thing')}</strong>
        <IconButton label="Remove from the board" icon={IconTrash} onClick={remove} />
      </div>
      <div
        key={`${[...selection][0]} ${isTyping}`}
        className="stack tight"
        ref={isTyping && card?.type !== 'text' ? focusFirstControl : undefined}
      >
        {card?.type === 'text' && <CardText card={card} autoFocus={isTyping} />}
        {(card?.type === 'group' || card?.type === 'link') && <CardLine card={card} />}
        {arrow && <ArrowForm arrow={arrow} />}
        {card && all.length > 1 && (
          <CardChoice
            label="Draw an arrow to"
            cards={all}
            onPick={({ id }) => connect(editing, { from: card.id, to: id })}
          />
        )}
      </div>
      <div className="row" role="group" aria-label="Colour">
        {SWATCHES.map(({ color, name, code }) => (
          <button
            key={name}
            type="button"
            className="board-swatch"
            style={{ background: code }}
            title={name}
            aria-label={name}
            aria-pressed={selected.every((one) => one.color === color)}
            onClick={() => void act('board.color', { ...chosen, color })}
          />
        ))}
      </div>
    </div>
  );
}
