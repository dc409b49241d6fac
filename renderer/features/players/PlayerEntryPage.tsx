import { Fragment, type ReactNode } from 'react';
import { KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Card, Empty } from '#renderer/ui/layout.tsx';
import { PlayerLink } from './PlayerLink.tsx';
import { PlayerProse } from './PlayerProse.tsx';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { useLoaded } from '#renderer/ui/onDemand.tsx';
import { Each } from '#renderer/ui/Each.tsx';

function Picture({
  entryId,
  hash,
  name,
}: {
  entryId: number;
  hash: string;
  name: string;
}): ReactNode {
  const { data } = useRead('players.picture', { entryId, hash });
  return (
    data && (
      <img
        src={`data:${data.mediaType};base64,${data.base64}`}
        alt={`Picture of ${name}`}
        style={{ maxWidth: 220, maxHeight: 220, borderRadius: 8 }}
      />
    )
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
  const { kind, name, picture, fields, body, contents } = entry;
  return (
    <article className="screen" aria-label={name}>
      <div className="stack" style={{ maxWidth: kind === 'map' ? undefined : 860 }}>
        <header className="row" style={{ gap: 16 }}>
          {picture && kind !== 'map' && <Picture entryId={id} hash={picture} name={name} />}
          <div>
            <h1>{name}</h1>
            <p className="muted">
              {kind !== 'custom' && KINDS[kind].name}
              {entry.path.map((holder) => (
                <Fragment key={holder.id}>
                  {' '}
                  · <PlayerLink entry={holder} />
                </Fragment>
              ))}
            </p>
          </div>
        </header>
        {(body.markdown !== '' || fields.length > 0) && (
          <div className="card stack">
            <PlayerProse text={body} notesOf={entry.id} />
            {fields.map((field, index) => (
              <div key={index}>
                <h3>{field.name}</h3>
                <PlayerProse text={field.value} />
              </div>
            ))}
          </div>
        )}
        <Each of={sections.map(({ Section }) => Section)} props={{ id, kind }} />
        {contents.length > 0 && (
          <Card title={KINDS[kind].subject === 'character' ? 'Carries' : 'Here'}>
            <div className="row wrap" style={{ columnGap: 16 }}>
              {contents.map((inner) => (
                <PlayerLink key={inner.id} entry={inner} />
              ))}
            </div>
          </Card>
        )}
      </div>
    </article>
  );
}
