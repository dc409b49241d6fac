import { Modal, Pill, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';

export function SpellingDialog({ onClose }: { onClose(): void }): ReactNode {
  const { data } = useRead('spelling.get', {});
  return (
    <Modal opened title="Spelling" returnFocus={false} onClose={onClose}>
      {data && (
        <div className="stack">
          <Switch
            label="Check English spelling in this campaign"
            checked={data.on}
            onChange={({ target }) => void act('spelling.switch', { on: target.checked })}
          />
          <p className="muted">
            Right-click an underlined word to correct it or add it to the dictionary. The names of
            your entries are known already.
          </p>
          <Pill.Group>
            {data.words.map((word) => (
              <Pill
                key={word}
                withRemoveButton
                removeButtonProps={{
                  'aria-label': `Remove ${word}`,
                  'aria-hidden': false,
                  tabIndex: 0,
                }}
                onRemove={() => void act('spelling.remove', { word })}
              >
                {word}
              </Pill>
            ))}
          </Pill.Group>
        </div>
      )}
    </Modal>
  );
}
