import { Button, Switch } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Fixture, FIXTURES } from '#shared/features/playerScreen/commands.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { KeyHint, keyLabel } from '#renderer/ui/shortcuts.tsx';
import { clearScreen, openPlayerScreen } from './actions.ts';
import { PlayerView } from './PlayerView.tsx';

/** `withKey` is for a screen on which a key blanks it. */
export function ScreenControls({ withKey }: { withKey?: boolean }): ReactNode {
  const kept = useRead('stage.get', {}).data?.kept;
  const { data: screen } = useRead('players.screen', {});
  const isDark = screen && Object.values(screen).every((part) => part === null);
  return (
    <Card
      title="Player screen"
      tools={
        <Button
          variant="default"
          leftSection={<IconExternalLink size={15} />}
          onClick={() => void openPlayerScreen()}
        >
          Open its window
        </Button>
      }
    >
      <div className="miniature" role="group" aria-label="What players see">
        <PlayerView />
        {isDark && (
          <p>Dark until you show something. Open its window and drag that to the television.</p>
        )}
      </div>
      <div className="row wrap">
        <EntryPicker boxed label="Reveal and show" onPick={(id) => act('screen.show', { id })} />
        <Button
          variant="default"
          rightSection={withKey && <KeyHint name="blank" />}
          aria-keyshortcuts={withKey ? keyLabel('blank') : undefined}
          disabled={!screen?.exhibit}
          onClick={() => void clearScreen()}
        >
          Blank
        </Button>
      </div>
      <div className="row wrap" style={{ columnGap: 16 }}>
        {(Object.keys(FIXTURES) as Fixture[]).map((fixture) => (
          <Switch
            key={fixture}
            label={`Show ${FIXTURES[fixture]}`}
            checked={kept?.[fixture] ?? false}
            onChange={({ target }) => void act('screen.keep', { fixture, shown: target.checked })}
          />
        ))}
      </div>
      {screen?.turns && (
        <p className="muted small">
          The turn order names whom players know. Names typed into the encounter show once it is
          revealed.
        </p>
      )}
    </Card>
  );
}

/** Beside a fight, for its turn order. */
export const EncounterScreenControls = (): ReactNode => <ScreenControls />;
