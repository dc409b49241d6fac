import type { ReactNode } from 'react';
import type { PicturedRef } from '#shared/features/players/commands.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { dataUrl } from '#renderer/ui/pictures.tsx';
import { KINDS_SHOWN_WHOLE } from '#shared/model/emblem.ts';

/** Players ask for a picture together with its entry, never by its hash alone. */
export function usePortrait(entry: PicturedRef): string | undefined {
  const hash = (!KINDS_SHOWN_WHOLE.includes(entry.kind) && entry.picture) || '';
  const { data } = useRead('players.picture', { entryId: entry.id, hash }, { enabled: !!hash });
  return data && dataUrl(data);
}

export function PlayerFace({ entry, size }: { entry: PicturedRef; size?: number }): ReactNode {
  const { name, kind } = entry;
  return <Face entry={{ name, kind }} size={size} source={usePortrait(entry)} />;
}
