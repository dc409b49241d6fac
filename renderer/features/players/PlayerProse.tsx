import { type MouseEvent, type ReactNode, useMemo, useRef } from 'react';
import type { StaticText } from '#shared/model/reader.ts';
import { EmbeddedFiles } from '#renderer/ui/files/EmbeddedFiles.tsx';
import { roll } from '#renderer/ui/markdown/clicks.ts';
import { clickOnSpot, landOn, useWantedSpot } from '#renderer/ui/markdown/landing.ts';
import { useHtml } from '#renderer/ui/markdown/useHtml.ts';
import { playerPath } from '#renderer/ui/navigation.ts';
import { usePictures } from '#renderer/ui/pictures.tsx';

function click(event: MouseEvent): void {
  clickOnSpot(event);
  const { dice } = (event.target as HTMLElement).dataset;
  if (dice) roll(dice);
}

/** `notesOf` is the entry whose notes these are, so that links land in them. */
export function PlayerProse({ text, notesOf }: { text: StaticText; notesOf?: number }): ReactNode {
  const pictures = usePictures(text.pictures);
  const drawn = useHtml(
    text.markdown,
    useMemo(() => ({ ...text, pictures, pathOf: playerPath }), [text, pictures]),
  );
  const html = useMemo(() => ({ __html: drawn }), [drawn]);
  const element = useRef<HTMLDivElement>(null);
  useWantedSpot(notesOf, (key) => landOn(element.current, key));
  return (
    <>
      <div className="prose" ref={element} onClick={click} dangerouslySetInnerHTML={html} />
      <EmbeddedFiles textRef={element} html={html} refs={text.refs} />
    </>
  );
}
