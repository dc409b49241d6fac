import { Button } from '@mantine/core';
import { sortBy } from 'es-toolkit';
import { type ReactNode, useDeferredValue, useState } from 'react';
import type { Output } from '#shared/contract/index.ts';
import { formatLevel, MAX_LEVEL } from '#shared/model/levelScale.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import { type LevelScale, showsLevel } from '#shared/rules/vocabulary.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useVocabulary, useSystems } from '#renderer/core/systems.ts';
import { showFiltered } from '#renderer/features/lists/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Card, Empty } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { createAndOpen, LIST_SCREENS, newName } from '#renderer/ui/navigation.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { LevelChart } from './LevelChart.tsx';
import { OnThatDay, Thresholds } from './OnThatDay.tsx';
import { type Outlook, useOutlook, type ViewedRealm } from './useOutlook.ts';
import './realms.css';

const COUNTED = ['roster', 'items', 'places'] as const;

const along = (level: number | null): number => (50 * ((level ?? 0) + MAX_LEVEL)) / MAX_LEVEL;

function RealmRow({
  realm,
  census,
  scale,
  system,
}: {
  realm: ViewedRealm;
  census: Output<'realm.census'>[number] | undefined;
  scale: LevelScale | undefined;
  /** The one that the scale belongs to. */
  system: RuleSystem | undefined;
}): ReactNode {
  const names = [
    ...(census?.roster?.names ?? []).slice(0, 2),
    ...(census?.items?.names ?? []).slice(0, 1),
  ];
  return (
    <tr>
      <th scope="row" className="clipped">
        <EntryLink entry={realm} />
      </th>
      {system && (
        <td className="band">
          {showsLevel(scale, realm) ? (
            <div className="track">
              {realm.level !== realm.levelToday && (
                <span
                  className="was"
                  title={`Today: ${formatLevel(realm.levelToday)}`}
                  style={{ left: `${along(realm.levelToday)}%` }}
                />
              )}
              <span className="marker" style={{ left: `${along(realm.level)}%` }}>
                <Level value={realm.level} />
              </span>
            </div>
          ) : (
            <p className="muted small">{system.name} does not hold here</p>
          )}
        </td>
      )}
      <td>
        <div className="row" style={{ gap: 10 }}>
          {COUNTED.map(
            (list) =>
              census?.[list] && (
                <LinkButton
                  key={list}
                  className="clipped"
                  onClick={() => showFiltered(list, { key: 'realm', anyOf: [realm.id] })}
                >
                  {countOf(census[list].count, ...LIST_SCREENS[list].counted)}
                </LinkButton>
              ),
          )}
        </div>
        <div className="muted small clipped">{names.join(', ')}</div>
      </td>
    </tr>
  );
}

/** One of the realms that differ from today: at first, the one that differs most. */
function Moved({ outlook, scale }: { outlook: Outlook; scale: LevelScale }): ReactNode {
  const [pickedId, pick] = useState<number>();
  const gap = ({ level, levelToday }: ViewedRealm): number => (level ?? 0) - (levelToday ?? 0);
  const moved = sortBy(outlook.realms.filter(gap), [(realm) => -Math.abs(gap(realm))]);
  const realm = moved.find(({ id }) => id === pickedId) ?? moved[0];
  if (!realm) return null;
  return (
    <OnThatDay outlook={outlook} realm={realm} scale={scale}>
      {moved.length > 1 && (
        <div className="row wrap" role="group" aria-label="Realms that differ from today">
          {moved.map((one) => (
            <Button
              key={one.id}
              variant={one === realm ? 'light' : 'subtle'}
              aria-pressed={one === realm}
              onClick={() => pick(one.id)}
            >
              {one.name} {formatLevel(gap(one))}
            </Button>
          ))}
        </div>
      )}
    </OnThatDay>
  );
}

export function RealmsScreen(): ReactNode {
  const { data: realms } = useRead('realm.list', {});
  const outlook = useOutlook();
  const { data: census } = useRead('realm.census', {});
  const scale = useVocabulary().level;
  const system = useSystems()?.find(({ id }) => id === scale?.system);
  // The charts stand under the table, and are drawn just after it.
  const isDrawn = useDeferredValue(true, false);
  const { title, icon, first } = LIST_SCREENS.realms;
  const add = <Button onClick={() => void createAndOpen('realm')}>{newName('realm')}</Button>;
  return (
    <div className="screen">
      <header className="row">
        <h1 className="grow">{title}</h1>
        {realms?.length !== 0 && add}
      </header>
      {realms?.length === 0 && (
        <Empty
          icon={icon}
          title="No realms yet"
          text={scale ? `${first} ${scale.invitation}` : first}
        >
          {add}
        </Empty>
      )}
      {realms && realms.length > 0 && (
        <div className="card">
          <table
            className="spectrum"
            aria-label={scale ? `Realms from ${scale.low} to ${scale.high}` : 'Realms'}
          >
            <thead>
              <tr>
                <th style={{ width: '22%' }}>Realm</th>
                {scale && (
                  <th className="band">
                    <div className="scale">
                      <span style={{ color: 'var(--order-ink)', width: 70, textAlign: 'left' }}>
                        −50 {scale.low}
                      </span>
                      <span>0</span>
                      <span style={{ color: 'var(--chaos-ink)', width: 70, textAlign: 'right' }}>
                        {scale.high} +50
                      </span>
                    </div>
                  </th>
                )}
                <th style={{ width: '31%' }}>Who and what is there</th>
              </tr>
            </thead>
            <tbody>
              {sortBy(outlook.realms, [
                (realm) => Number(!showsLevel(scale, realm)),
                ({ levelToday }) => levelToday ?? Infinity,
              ]).map((realm) => (
                <RealmRow
                  key={realm.id}
                  realm={realm}
                  census={census?.[realm.id]}
                  scale={scale}
                  system={system}
                />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {isDrawn && scale && realms?.some(({ ledger }) => ledger.length > 0) && (
        <>
          <Card title={`${scale.name} over time`}>
            <LevelChart scale={scale} outlook={outlook} realms={outlook.realms} height={230} />
          </Card>
          <Thresholds outlook={outlook} />
          <Moved outlook={outlook} scale={scale} />
        </>
      )}
    </div>
  );
}
