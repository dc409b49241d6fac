import { Modal, TextInput } from '@mantine/core';
import { useElementSize, useMergedRef } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconPhoto } from '@tabler/icons-react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { clamp, range } from 'es-toolkit';
import { type ReactNode, useRef, useState } from 'react';
import type { GalleryPicture } from '#shared/features/files/commands.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Empty } from '#renderer/ui/layout.tsx';
import { Picture, PICTURE_TYPES, Thumbnail } from '#renderer/ui/pictures.tsx';
import { ARROWS } from '#renderer/ui/shortcuts.tsx';
import { AttachButton } from './AttachButton.tsx';
import './gallery.css';
import { PictureUses } from './PictureUses.tsx';

const PAGE_SIZE = 120;
const TILE_SIZE = 190;

/** A place among the pictures that a search finds. */
interface Position {
  text: string;
  index: number;
}

function useGalleryPicture({ text, index }: Position): GalleryPicture | undefined {
  const offset = index - (index % PAGE_SIZE);
  const { data } = useRead('gallery.page', { text, offset, limit: PAGE_SIZE });
  return data?.pictures[index - offset];
}

function GalleryTile({ onOpen, ...position }: Position & { onOpen(): void }): ReactNode {
  const picture = useGalleryPicture(position);
  if (!picture) return <span />;
  return (
    <button type="button" className="plain gallery-tile" title={picture.name} onClick={onOpen}>
      <span className="frame">
        <Thumbnail hash={picture.hash} />
      </span>
      <span className="clipped">{picture.name}</span>
    </button>
  );
}

function LargeView({
  total,
  onMove,
  ...position
}: Position & { total: number; onMove(index?: number): void }): ReactNode {
  const picture = useGalleryPicture(position);
  const { index } = position;
  const step = (by = 0): void => onMove(clamp(index + by, 0, total - 1));
  return (
    <Modal
      opened
      closeOnClickOutside
      size="90vw"
      title={picture?.name ?? 'Picture'}
      onClose={() => onMove()}
      onKeyDown={({ key }) => step(ARROWS[key]?.x)}
    >
      <div className="stack">
        <div className="gallery-large">
          {picture && <Picture className="large-picture" hash={picture.hash} alt={picture.name} />}
        </div>
        <div className="row">
          <div className="grow">
            {picture && <PictureUses key={picture.hash} hash={picture.hash} />}
          </div>
          <IconButton label="Previous picture" icon={IconChevronLeft} onClick={() => step(-1)} />
          <span className="muted">
            {formatNumber(index + 1)} of {formatNumber(total)}
          </span>
          <IconButton label="Next picture" icon={IconChevronRight} onClick={() => step(1)} />
        </div>
      </div>
    </Modal>
  );
}

export function GalleryScreen(): ReactNode {
  const [text, setText] = useState('');
  const [enlarged, setEnlarged] = useState<number>();
  const { data } = useRead('gallery.page', { text, offset: 0, limit: PAGE_SIZE }, { keep: true });
  const total = data?.total ?? 0;
  const scroller = useRef<HTMLDivElement>(null);
  const { ref: ruler, width } = useElementSize();
  const columns = Math.max(1, Math.floor(width / TILE_SIZE));
  const rows = useVirtualizer({
    count: width ? Math.ceil(total / columns) : 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => TILE_SIZE,
  });
  return (
    <div className="screen">
      <header className="row wrap">
        <h1 className="grow">Gallery</h1>
        <TextInput
          type="search"
          aria-label="Find a picture"
          placeholder="Find by file or entry"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <AttachButton label="Add pictures" accept={PICTURE_TYPES} />
      </header>
      {data?.total === 0 && !text && (
        <Empty
          icon={IconPhoto}
          title="No pictures yet"
          text="Portraits, maps, pictures in notes and picture files all gather here."
        />
      )}
      <div className="gallery-rows" ref={useMergedRef(scroller, ruler)}>
        <div style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index: row, start }) => (
            <div
              key={row}
              className="gallery-row"
              style={{
                top: start,
                height: TILE_SIZE,
                gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
              }}
            >
              {range(row * columns, Math.min(total, (row + 1) * columns)).map((index) => (
                <GalleryTile
                  key={index}
                  text={text}
                  index={index}
                  onOpen={() => setEnlarged(index)}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
      <output className="muted small" aria-label="Pictures">
        {countOf(total, 'picture')}
      </output>
      {enlarged !== undefined && enlarged < total && (
        <LargeView text={text} index={enlarged} total={total} onMove={setEnlarged} />
      )}
    </div>
  );
}
