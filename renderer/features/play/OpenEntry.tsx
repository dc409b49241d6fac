import { Spoiler } from '@mantine/core';
import { IconArrowUpRight, IconLayoutSidebarRight, IconSwords, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { isDisplaySetting, type Ref } from '#shared/model/entry.ts';
import { CHARACTERS, KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { ActMenu } from '#renderer/features/deeds/index.ts';
import { PlainPool } from '#renderer/features/encounters/index.ts';
import { Roller } from '#renderer/features/randomTables/index.ts';
import { StatBlocks } from '#renderer/features/statBlocks/index.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { openBeside } from '#renderer/ui/workspace.ts';
import { improviseFight, openId } from './actions.ts';
import { ShowButtons } from './Cast.tsx';

/** In pixels. A longer text would push the rolls out of reach. */
const PROSE_OVER_A_BLOCK = 150;

export const bringIntoView = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'nearest' });

export function PageButton({
  entry: { id, name },
}: {
  entry: Pick<Ref, 'id' | 'name'>;
}): ReactNode {
  return (
    <IconButton
      label={`Go to the page of ${name}`}
      icon={IconArrowUpRight}
      onClick={() => navigate(entryPath(id))}
    />
  );
}

/** An entry's block and prose, to read and roll from without leaving the table. */
export function OpenEntry({ id }: { id: number }): ReactNode {
  const { data: entry, error } = useRead('entry.get', { id });
  if (!entry || error || entry.trashed) return null;
  const { name, kind, path, body, sheets } = entry;
  const fields = entry.fields.filter((field) => field.value && !isDisplaySetting(field.name));
  const prose = <Prose text={body} entryId={id} />;
  return (
    <section className="card stack open-entry" aria-label={name}>
      <header ref={bringIntoView} className="row wrap">
        <Face entry={entry} size={44} />
        <div className="grow">
          <h2>{name}</h2>
          <p className="muted small">
            {[KINDS[kind].name, path[0]?.name].filter(Boolean).join(' · ')}
          </p>
        </div>
        <ActMenu actorId={id} />
        <span className="row" style={{ gap: 0 }}>
          {kind !== 'pc' && [...CHARACTERS, 'custom'].includes(kind) && (
            <IconButton
              label={`Fight ${name}`}
              icon={IconSwords}
              onClick={() => improviseFight(id)}
            />
          )}
          <ShowButtons entry={entry} />
          <IconButton
            label={`Open ${name} at the side`}
            icon={IconLayoutSidebarRight}
            onClick={() => openBeside(entryPath(id))}
          />
          <PageButton entry={entry} />
          <IconButton label={`Close ${name}`} icon={IconX} onClick={() => openId.set(null)} />
        </span>
      </header>
      {fields.length > 0 && (
        <Spoiler maxHeight={PROSE_OVER_A_BLOCK} showLabel="All fields" hideLabel="Fewer fields">
          <dl>
            {fields.map((field) => (
              <div key={field.id}>
                <dt className="muted">{field.name}</dt>
                <dd>
                  <Prose text={field.value} entryId={id} />
                </dd>
              </div>
            ))}
          </dl>
        </Spoiler>
      )}
      {body &&
        (Object.keys(sheets).length === 0 ? (
          prose
        ) : (
          <Spoiler maxHeight={PROSE_OVER_A_BLOCK} showLabel="Read on" hideLabel="Show less">
            {prose}
          </Spoiler>
        ))}
      {kind === 'table' && <Roller id={id} />}
      {CHARACTERS.includes(kind) && <PlainPool entry={entry} />}
      <StatBlocks entry={entry} />
    </section>
  );
}
