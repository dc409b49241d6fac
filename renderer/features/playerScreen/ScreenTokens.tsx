import type { ReactNode } from 'react';
import type { PlayerToken } from '#shared/features/playerScreen/commands.ts';
import { MapMarker, Token, TokenScale } from '#renderer/features/maps/index.ts';

export function ScreenTokens({ tokens }: { tokens: PlayerToken[] }): ReactNode {
  return (
    <>
      <TokenScale />
      {tokens.map(({ x, y, kind, picture, signs, ...token }, index) => (
        <MapMarker key={index} spot={{ x, y }}>
          <Token {...token} face={{ name: token.name, kind, picture }} side={kind === 'pc' ? 0 : 1}>
            {signs.length > 0 && <span className="token-signs">{signs.join(', ')}</span>}
          </Token>
        </MapMarker>
      ))}
    </>
  );
}
