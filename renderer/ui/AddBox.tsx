import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNewText } from '#renderer/core/useDraft.ts';
import { DraftProblem } from './DraftProblem.tsx';
import { IconButton } from './IconButton.tsx';
import { submitting } from './submitting.ts';

interface Props {
  /** As in "Add the clue". */
  noun: string;
  /** The entry that the list belongs to, or a key for a list that belongs to none. */
  entryId: number | string;
  autoFocus?: boolean;
  /** Rejects when the text is refused. */
  onAdd(text: string): Promise<unknown>;
}

export const addBoxKey = ({ noun, entryId }: Pick<Props, 'noun' | 'entryId'>): string =>
  `New ${noun} of ${entryId}`;

/** The box under a list, whose text becomes the next row. */
export function AddBox({ noun, entryId, autoFocus, onAdd }: Props): ReactNode {
  const label = `New ${noun}`;
  const { typed, state, change, enter } = useNewText(label, addBoxKey({ noun, entryId }), onAdd);
  return (
    <form className="row add-box" onSubmit={submitting(enter)}>
      <span className="field grow">
        <input
          className="input"
          aria-label={label}
          placeholder={`Type a ${noun}, then Enter`}
          autoFocus={autoFocus}
          autoComplete="off"
          value={typed}
          onChange={(event) => change(event.target.value)}
        />
        <DraftProblem state={state} />
      </span>
      <IconButton
        label={`Add the ${noun}`}
        icon={IconPlus}
        disabled={typed.trim() === ''}
        onClick={() => enter()}
      />
    </form>
  );
}
