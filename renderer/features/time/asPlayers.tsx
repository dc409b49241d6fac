import type { ComponentType, FunctionComponent } from 'react';
import { ForPlayers } from '#renderer/core/calendars.ts';

export function asPlayers<Props extends object>(
  View: ComponentType<Props>,
): FunctionComponent<Props> {
  return function PlayersView(props) {
    return (
      <ForPlayers value>
        <View {...props} />
      </ForPlayers>
    );
  };
}
