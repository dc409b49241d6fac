import { IconEye, IconEyeOff } from '@tabler/icons-react';
import { capitalize } from 'es-toolkit';
import type { ReactNode } from 'react';
import { type Line, LINE_TYPES, type LineType, titleOf } from '#shared/features/plots/model.ts';
import { lineText } from '#shared/features/plots/commands.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { asIs, useDraft } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { AddBox } from '#renderer/ui/AddBox.tsx';
import { textCodec } from '#renderer/ui/codecs.ts';
import { DraftProblem } from '#renderer/ui/DraftProblem.tsx';
import { LinkedTextArea } from '#renderer/ui/markdown/LinkedTextArea.tsx';

export function Tick({ line }: { line: Line }): ReactNode {
  const label = `${line.type === 'scene' ? 'Played' : 'Done'}: ${titleOf(line)}`;
  const draft = useDraft(label, bindRow<boolean>('plotLine.update', line, 'done'), asIs());
  return (
    <span className="field plot-tick">
      <input
        {...draft.props}
        type="checkbox"
        aria-label={label}
        checked={draft.typed}
        onChange={(event) => {
          draft.change(event.target.checked);
          draft.props.onBlur();
        }}
      />
      <DraftProblem state={draft.state} />
    </span>
  );
}

/** One paragraph that wraps, so that a long clue can be read out without scrolling. */
export function LineText({ line, number }: { line: Line; number: number }): ReactNode {
  return (
    <LinkedTextArea
      oneParagraph
      label={`${capitalize(LINE_TYPES[line.type].noun)} ${number}`}
      className="quiet plot-text"
      binding={bindRow<string>('plotLine.update', line, 'text')}
      check={textCodec(lineText).parse}
    />
  );
}

export function RevealButton({ line }: { line: Line }): ReactNode {
  const revealed = line.visibility === 'players';
  const title = titleOf(line);
  const visibility = revealed ? 'hidden' : 'players';
  return (
    <button
      type="button"
      className={revealed ? 'plain plot-reveal revealed' : 'plain plot-reveal'}
      aria-label={revealed ? `Revealed. Hide ${title} from players` : `Reveal ${title} to players`}
      title={revealed ? 'Hide from players' : 'Reveal to players'}
      onClick={() => void act('plotLine.update', { id: line.id, set: { visibility } })}
    >
      {revealed ? <IconEye size={14} /> : <IconEyeOff size={14} />}
      {revealed ? 'Revealed' : 'Reveal'}
    </button>
  );
}

export function AddLine({ entryId, type }: { entryId: number; type: LineType }): ReactNode {
  return (
    <AddBox
      noun={LINE_TYPES[type].noun}
      entryId={entryId}
      onAdd={(text) => call('plotLine.add', { entryId, type, text })}
    />
  );
}
