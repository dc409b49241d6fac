import { type MouseEvent, type ReactNode, useMemo } from 'react';
import type { PlayerText } from '#shared/model/reader.ts';
import { roll } from '#renderer/ui/markdown/clicks.ts';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { playerPath } from '#renderer/ui/navigation.ts';

function rollClicked({ target }: MouseEvent): void {
  const { dice } = (target as HTMLElement).dataset;
  if (dice) roll(dice);
}

export function PlayerProse({ text }: { text: PlayerText }): ReactNode {
  const html = useMemo(
    () => ({ __html: renderMarkdown(text.markdown, { ...text, pathOf: playerPath }) }),
    [text],
  );
  return <div className="prose" onClick={rollClicked} dangerouslySetInnerHTML={html} />;
}
