import { ReactFlowProvider } from '@xyflow/react';
import { type ReactNode, useMemo } from 'react';
import { shownText } from '#shared/features/boards/cards.ts';
import type { Board, Card } from '#shared/features/boards/commands.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { Canvas } from './Canvas.tsx';
import { CardLook, type Look } from './CardNode.tsx';
import { pressKey, usePointer } from './gestures.ts';
import { Inspector } from './Inspector.tsx';
import { Tools } from './Tools.tsx';
import { useEditing } from './useEditing.ts';

const HINT =
  'Double-click to write, and drag from a card’s dot to draw an arrow. Shift-drag selects several. Keys: Tab reaches a card, Space selects, Enter edits, arrows move, Shift+arrows resize.';

function BoardEditor({ id, stored }: { id: number; stored: Board }): ReactNode {
  const editing = useEditing(id, stored);
  const { board, selection, arrange } = editing;
  const pointer = usePointer(editing);
  const look = useMemo(
    (): Look => ({
      pathOf: entryPath,
      prose: (card) => <Prose text={shownText(card as Card)} entryId={id} />,
      resize: (cardId, box, isDone) => void arrange([{ ...box, id: cardId }], isDone),
    }),
    [id, arrange],
  );
  return (
    <CardLook value={look}>
      <Canvas
        board={board}
        hint={HINT}
        selection={selection}
        editing={pointer}
        onKey={(event) => pressKey(editing, event)}
        tools={<Tools editing={editing} all={stored.cards} />}
      >
        {board.cards.length === 0 && (
          <p className="board-empty muted">This board is empty. Double-click to add a card.</p>
        )}
        <Inspector editing={editing} all={stored.cards} />
      </Canvas>
    </CardLook>
  );
}

export function BoardSection({ entry: { id } }: { entry: EntryHead }): ReactNode {
  const { data } = useRead('board.get', { id });
  return (
    <ReactFlowProvider key={id}>{data && <BoardEditor id={id} stored={data} />}</ReactFlowProvider>
  );
}
