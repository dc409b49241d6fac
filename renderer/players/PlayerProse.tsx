import type { ReactNode } from 'react';
import type { PlayerText } from '../../shared/contract/players.ts';
import { Prose } from '../writing/Prose.tsx';

export function PlayerProse({ text }: { text: PlayerText }): ReactNode {
  return <Prose text={text.markdown} />;
}
