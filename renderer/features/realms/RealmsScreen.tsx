import { Button } from '@mantine/core';
import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Output } from '#shared/contract/index.ts';
import type { Realm } from '#shared/model/entry.ts';
import { MAX_LEVEL } from '#shared/model/levelScale.ts';
import { showsLevel } from '#shared/rules/vocabulary.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useVocabulary, useSystems } from '#renderer/core/systems.ts';
import { showFiltered } from '#renderer/features/lists/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Card, Empty } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { createAndOpen, LIST_SCREENS, newName } from '#renderer/ui/navigation.ts';
import { LevelChart } from './LevelChart.tsx';
import './realms.css';

const COUNTED = ['roster', 'items', 'places'] as const;

function RealmRow({
  realm,
  census,
}: {
  realm: Realm;
  census: Output<'realm.census'>[number] | undefined;
}): ReactNode {
  const scale = useVocabulary().level;
  const system = useSystems()?.find(({ id }) => id === scale?.system);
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
              <span
                className="marker"
                style={{ left: `${(50 * ((realm.level ?? 0) + MAX_LEVEL)) / MAX_LEVEL}%` }}
              >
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
                <button
                  key={list}
                  type="button"
                  className="plain link clipped"
                  onClick={() => showFiltered(list, { key: 'realm', anyOf: [realm.id] })}
                >
                  {countOf(census[list].count, ...LIST_SCREENS[list].counted)}
                </button>
              ),
          )}
        </div>
        <div className="muted small clipped">{names.join(', ')}</div>
      </td>
    </tr>
  );
}

export function RealmsScreen(): ReactNode {
  const { data: realms } = useRead('realm.list', {});
  const { data: census } = useRead('realm.census', {});
  const scale = useVocabulary().level;
  const { title, first } = LIST_SCREENS.realms;
  return (
    <div className="screen">
      <header className="row">
        <h1 className="grow">{title}</h1>
        <Button onClick={() => void createAndOpen('realm')}>{newName('realm')}</Button>
      </header>
      {realms?.length === 0 && (
        <Empty title="No realms yet" text={scale ? `${first} ${scale.invitation}` : first} />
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
              {sortBy(realms, [
                (realm) => Number(!showsLevel(scale, realm)),
                ({ level }) => level ?? Infinity,
              ]).map((realm) => (
                <RealmRow key={realm.id} realm={realm} census={census?.[realm.id]} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {scale && realms?.some(({ ledger }) => ledger.length > 0) && (
        <Card title={`${scale.name} over time`}>
          <LevelChart scale={scale} realms={realms} height={270} />
        </Card>
      )}
    </div>
  );
}
