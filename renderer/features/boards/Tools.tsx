import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useReactFlow, useOptionsStore, useReactFlowStoreApi } from '@xyflow/react';
import type { ReactNode } from 'react';
import { MAX_PICTURE_BYTES } from '#shared/model/file.ts';
import type { Card } from '#shared/features/boards/commands.ts';
import {
  around,
  type Box,
  centreOf,
  contains,
  freePlace,
} from '#shared/features/boards/geometry.ts';
import type { CardType } from '#shared/features/boards/model.ts';
import { writeLink } from '#shared/markdown/links.ts';
import { readBase64 } from '#renderer/core/files.ts';
import { act } from '#renderer/core/writes.ts';
import { FileChooser } from '#renderer/ui/FileChooser.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { PICTURE_TYPES } from '#renderer/ui/pictures.tsx';
import { CardChoice } from './CardChoice.tsx';
import { nodeId } from './elements.ts';
import { focusCanvas, ENTRY_CARD, TEXT_CARD } from './gestures.ts';
import type { Editing } from './useEditing.ts';

const GROUP_MARGIN = 40;
const PLUS = <IconPlus size={14} />;

export function Tools({ editing, all }: { editing: Editing; all: Card[] }): ReactNode {
  const flow = useReactFlow();
  const { viewportStore } = useReactFlowStoreApi();
  const canvas = useOptionsStore(({ domNode }) => domNode);

  function shownPart(): Box {
    const { transform, width, height } = viewportStore.getState();
    const [left, top, zoom] = transform;
    return { x: -left / zoom, y: -top / zoom, width: width / zoom, height: height / zoom };
  }

  function inView(width: number, height: number): Box {
    const view = shownPart();
    // The right of the view is where the selected card is edited.
    const x = Math.round(view.x + view.width * 0.35 - width / 2);
    const y = Math.round(view.y + view.height * 0.35 - height / 2);
    return freePlace({ x, y, width, height }, all);
  }

  function centreOn(box: Box, zoom: number): void {
    const { x, y } = centreOf(box);
    void flow.setCenter(x, y, { zoom });
  }

  async function add(type: CardType, box: Box, text = ''): Promise<void> {
    const id = await act('card.add', { boardId: editing.id, type, text, ...box });
    if (!id) return;
    if (type !== 'group' && !contains(shownPart(), box)) centreOn(box, flow.getZoom());
    editing.select([nodeId(id)], type !== 'file');
    if (type === 'file') focusCanvas(canvas);
  }

  async function addPicture(file: File): Promise<void> {
    const base64 = await readBase64(file, 'A picture', MAX_PICTURE_BYTES);
    const hash = await act('attachment.add', { base64 });
    if (hash) await add('file', inView(260, 200), `![](picture:${hash})`);
  }

  function goTo(card: Card): void {
    centreOn(card, Math.max(flow.getZoom(), 0.7));
    editing.select([nodeId(card.id)]);
    focusCanvas(canvas);
  }

  const { cards } = editing;
  return (
    <>
      <Button
        variant="default"
        leftSection={PLUS}
        onClick={() => void add('text', inView(TEXT_CARD.width, TEXT_CARD.height))}
      >
        Text
      </Button>
      <EntryPicker
        boxed
        label="Add an entry"
        creates={['npc', 'place', 'note']}
        except={editing.id}
        onPick={(id) => add('file', inView(ENTRY_CARD.width, ENTRY_CARD.height), writeLink({ id }))}
      />
      <FileChooser label="Picture for the board" accept={PICTURE_TYPES} onChoose={addPicture}>
        {(open) => (
          <Button variant="default" leftSection={PLUS} onClick={open}>
            Picture
          </Button>
        )}
      </FileChooser>
      <Button
        variant="default"
        leftSection={PLUS}
        title="Adds a group around the selected cards"
        onClick={() =>
          void add('group', cards.length > 0 ? around(cards, GROUP_MARGIN) : inView(420, 280))
        }
      >
        Group
      </Button>
      {all.length > 0 && <CardChoice label="Go to a card" cards={all} onPick={goTo} />}
    </>
  );
}
