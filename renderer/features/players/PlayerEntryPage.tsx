import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { PlayerEntry } from '#shared/features/players/commands.ts';
import { sheetsHtml } from '#shared/features/print/html.ts';
import { KINDS_SHOWN_WHOLE } from '#shared/model/emblem.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { formatLevel, leaningOf } from '#shared/model/levelScale.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';
import { Face } from '#renderer/ui/Face.tsx';
import { Card, Empty } from '#renderer/ui/layout.tsx';
import { playerPath } from '#renderer/ui/navigation.ts';
import { useLoaded } from '#renderer/ui/onDemand.tsx';
import { Picture } from '#renderer/ui/pictures.tsx';
import { PlayerLink } from './PlayerLink.tsx';
import { PlayerProse } from './PlayerProse.tsx';
import './players.css';

function Masthead({ entry }: { entry: PlayerEntry }): ReactNode {
  const { kind, name, path, level } = entry;
  const portrait = !KINDS_SHOWN_WHOLE.includes(kind) && entry.picture;
  return (
    <header className="masthead" data-leaning={leaningOf(level)}>
      {portrait ? (
        <Picture hash={portrait} alt={`Picture of ${name}`} />
      ) : (
        <Face entry={{ name, kind }} size={72} />
      )}
      <div>
        <h1>{name}</h1>
        <p>
          {kind !== 'custom' && KINDS[kind].name}
          {path.map((holder) => (
            <Fragment key={holder.id}>
              {' '}
              · <PlayerLink entry={holder} />
            </Fragment>
          ))}{' '}
          {level !== null && <b>{formatLevel(level)}</b>}
        </p>
      </div>
    </header>
  );
}

export function PlayerEntryPage({ id }: { id: number }): ReactNode {
  const { data: entry, error } = useRead('players.entry', { id });
  const sections = useSlot('playerSections').filter(
    ({ kinds }) => entry && (kinds?.includes(entry.kind) ?? true),
  );
  const isLoaded = useLoaded(sections.map(({ Section }) => Section));
  if (error) return <Empty title="Not known" text={error.message} />;
  if (!entry || !isLoaded) return null;
  const { kind, name, fields, body, contents, sheets } = entry;
  return (
    <article className="screen player-page" aria-label={name} data-kind={kind}>
      <Masthead entry={entry} />
      <div className="columns">
        <div className="reading">
          {body.markdown !== '' && <PlayerProse text={body} notesOf={entry.id} />}
          {fields.length > 0 && (
            <dl className="read-details">
              {fields.map((field, index) => (
                <Fragment key={index}>
                  <dt>{field.name}</dt>
                  <dd>
                    <PlayerProse text={field.value} />
                  </dd>
                </Fragment>
              ))}
            </dl>
          )}
          <Each of={sections.map(({ Section }) => Section)} props={{ id, kind }} />
          {contents.length > 0 && (
            <Card title={KINDS[kind].subject === 'character' ? 'Carries' : 'Here'}>
              <ul className="faces">
                {contents.map((inner) => (
                  <li key={inner.id}>
                    <Link href={playerPath(inner.id)}>
                      <Face entry={inner} size={36} /> {inner.name}
                    </Link>
                  </li>
                ))}
              </ul>
            </Card>
          )}
        </div>
        {sheets.length > 0 && (
          <div className="reading" dangerouslySetInnerHTML={{ __html: sheetsHtml(sheets) }} />
        )}
      </div>
    </article>
  );
}
