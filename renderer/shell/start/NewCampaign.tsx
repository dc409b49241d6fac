import { Checkbox, TextInput } from '@mantine/core';
import { type ReactNode, use, useState } from 'react';
import { starterId } from '#shared/ownSystems/starters/id.ts';
import { STARTERS } from '#shared/ownSystems/starters/index.ts';
import { isBuiltIn, offeredSystems } from '#shared/rules/loadedSystems.ts';
import type { Action } from '#renderer/core/feature.ts';
import { refreshed } from '#renderer/core/reads.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { AllFeatures, slotOf } from '#renderer/core/useFeatures.ts';
import { switchCampaign } from '../actions.ts';
import { DialogForm } from './DialogForm.tsx';
import { FolderField } from './FolderBrowser.tsx';
import './newCampaign.css';

const NO_GAME = {
  id: '',
  name: 'Another game, or none',
  about: 'Notes, people, maps, dice and initiative for any game, with no rules in the way.',
};

function GameChoice({ game, onGame }: { game: string; onGame(id: string): void }): ReactNode {
  const games = [
    ...(useSystems(offeredSystems().map(({ id }) => id)) ?? []),
    ...Object.values(STARTERS),
    NO_GAME,
  ];
  return (
    <fieldset className="games" aria-describedby="about-game">
      <legend>Which game is it for?</legend>
      {games.map(({ id, name }) => (
        <label key={id} className="row">
          <input type="radio" name="game" checked={id === game} onChange={() => onGame(id)} />
          {name}
        </label>
      ))}
      <p id="about-game" className="muted">
        {games.find(({ id }) => id === game)?.about} You can change the game, or add more, under
        Rule systems.
      </p>
    </fieldset>
  );
}

interface Props {
  folder: string;
  /** What to fill it from, if that was chosen already. */
  source?: Action;
  onClose(): void;
}

export function NewCampaign(props: Props): ReactNode {
  const [name, setName] = useState('');
  const [folder, setFolder] = useState(props.folder);
  const [game, setGame] = useState(offeredSystems().find(({ standard }) => standard)?.id ?? '');
  const [source, setSource] = useState(props.source);
  const sources = slotOf(use(AllFeatures), 'campaignSources');

  async function create(): Promise<void> {
    const [systems, starter] = [isBuiltIn(game) ? [game] : [], starterId.safeParse(game).data];
    await switchCampaign('app.new', { name, folder, systems, starter });
    await refreshed();
    source?.run();
  }
  return (
    <DialogForm title="New campaign" verb="Create" onClose={props.onClose} onSubmit={create}>
      {() => (
        <>
          <TextInput
            label="Name"
            size="md"
            data-autofocus
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <GameChoice game={game} onGame={setGame} />
          {sources.map((offered) => (
            <Checkbox
              key={offered.label}
              label={offered.label}
              description={offered.detail}
              checked={offered === source}
              onChange={({ target }) => setSource(target.checked ? offered : undefined)}
            />
          ))}
          <FolderField folder={folder} onFolder={setFolder} />
        </>
      )}
    </DialogForm>
  );
}
