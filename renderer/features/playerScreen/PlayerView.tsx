import type { ReactNode } from 'react';
import type { Exhibit, PlayerRoll } from '#shared/features/playerScreen/commands.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { formatLevel, leaningOf } from '#shared/model/levelScale.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { useRead } from '#renderer/core/reads.ts';
import { OnPlayerScreen, Picture } from '#renderer/ui/pictures.tsx';
import { ScreenMap } from '#renderer/features/maps/index.ts';
import { ScreenTokens } from './ScreenTokens.tsx';
import { StaticProse } from './StaticProse.tsx';
import { Fitted } from './Fitted.tsx';
import { Turns } from './Turns.tsx';
import './screen.css';

function Handout({
  kind,
  realm,
  name,
  picture,
  body,
  fields,
}: Extract<Exhibit, { type: 'handout' }>): ReactNode {
  return (
    <article className="handout" aria-label={name}>
      {picture && <Picture hash={picture} alt={`Picture of ${name}`} />}
      <Fitted className="words">
        <h2>
          {!picture && <Face entry={{ name, kind }} />}
          {name}{' '}
          {realm && (
            <small>
              {kind !== 'realm' && realm.name} {formatLevel(realm.level)}
            </small>
          )}
        </h2>
        <StaticProse text={body} />
        {fields.map((field, index) => (
          <div key={index}>
            <b>{field.name}</b>
            <StaticProse text={field.value} />
          </div>
        ))}
      </Fitted>
    </article>
  );
}

function ExhibitView({ exhibit }: { exhibit: Exhibit }): ReactNode {
  if (exhibit.type === 'handout') return <Handout {...exhibit} />;
  if (exhibit.type === 'clue')
    return (
      <Fitted className="clue">
        <StaticProse text={exhibit.text} />
      </Fitted>
    );
  const { name } = exhibit;
  return (
    <figure>
      <div className="frame">
        {exhibit.type === 'map' ? (
          <ScreenMap
            key={exhibit.image.mapId}
            map={exhibit}
            view={exhibit.view}
            open={exhibit.open}
          >
            <ScreenTokens tokens={exhibit.tokens} />
          </ScreenMap>
        ) : (
          <Picture hash={exhibit.picture} alt={name ? `Picture of ${name}` : 'A picture'} />
        )}
      </div>
      {name && <figcaption>{name}</figcaption>}
    </figure>
  );
}

const outcome = ({ total, success }: PlayerRoll): string =>
  formatNumber(total) + (success === undefined ? '' : success ? ', a success' : ', a failure');

/** Fills its parent, at any size: the second window, or its miniature on the game master's screen. */
export function PlayerView(): ReactNode {
  const { data, isError } = useRead('players.screen', {});
  // What was last shown may have been hidden since, so without an answer the screen is dark.
  const { date, exhibit, turns, roll } = (!isError && data) || {};
  return (
    <OnPlayerScreen value>
      <div
        className="player-view"
        data-leaning={leaningOf(exhibit?.type === 'handout' ? exhibit.realm?.level : null)}
      >
        <div className="shown">
          {exhibit && <ExhibitView exhibit={exhibit} />}
          {turns && <Turns turns={turns} alone={!exhibit} />}
        </div>
        {roll && (
          <p className="roll">
            Rolled <b>{roll.map(outcome).join(' · ')}</b>
          </p>
        )}
        {date && (
          <p className="date">
            {date.day} <span>{date.time}</span>
          </p>
        )}
      </div>
    </OnPlayerScreen>
  );
}
