import { Button } from '@mantine/core';
import { IconRoute } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { discovery } from '#shared/rules/systems/sicarius/travel/discovery.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { campaignSignal, useSignal } from '#renderer/core/signal.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Card, Empty, Labelled } from '#renderer/ui/layout.tsx';
import { createAndOpen } from '#renderer/ui/navigation.ts';
import { openDeed } from '#renderer/features/deeds/index.ts';
import { DayMarker, OnThatDay, useOutlook } from '#renderer/features/realms/index.ts';
import { holdsSicarius } from '../realms.ts';
import { MultiverseMap } from './MultiverseMap.tsx';
import { Travellers } from './Travellers.tsx';
import { Ways } from './Ways.tsx';
import './multiverse.css';

/** Outlives the screen, so that a look at a sheet does not lose the plan. */
const plan = campaignSignal<{ travellerId?: number; realmId?: number }>({});
const pickTraveller = (travellerId?: number): void => plan.set({ ...plan.get(), travellerId });
const pickRealm = (realmId: number): void => plan.set({ ...plan.get(), realmId });

export function MultiverseScreen(): ReactNode {
  const outlook = useOutlook();
  const scale = useVocabulary().level;
  const realms = outlook.realms.filter(holdsSicarius);
  const { travellerId, realmId } = useSignal(plan);
  const chosen = useEntry(travellerId);
  const traveller = chosen && CHARACTERS.includes(chosen.kind) ? chosen : undefined;
  const picked = realms.find(({ id }) => id === realmId);
  const from = traveller ? realms.find(({ id }) => id === traveller.realm?.id) : picked;
  const to = picked === from ? undefined : picked;
  const origin = picked ?? from;
  const levels = [from, to].flatMap((realm) =>
    realm && realm.level !== realm.levelToday ? { id: realm.id, level: realm.level ?? 0 } : [],
  );

  if (realms.length === 0) {
    return (
      <div className="screen">
        <h1>Multiverse</h1>
        <Empty
          icon={IconRoute}
          title="No realms yet"
          text="Make one, and others can be generated any number of steps from it."
        >
          <Button onClick={() => void createAndOpen('realm')}>New realm</Button>
        </Empty>
      </div>
    );
  }
  return (
    <div className="screen">
      <header className="row wrap end">
        <h1 className="grow">Multiverse</h1>
        <div className="form multiverse-choices">
          <Labelled label="Traveller">
            <EntryPicker
              label="Traveller"
              kinds={CHARACTERS}
              shown={traveller?.name ?? 'Nobody'}
              none={{ label: 'Nobody', onPick: () => pickTraveller() }}
              onPick={pickTraveller}
            />
          </Labelled>
          <Labelled label={traveller ? 'Destination' : 'Steps from'}>
            <select
              className="input"
              aria-label={traveller ? 'Destination realm' : 'Steps from'}
              value={picked?.id ?? ''}
              onChange={({ target }) => pickRealm(Number(target.value))}
            >
              <option value="">Choose…</option>
              {realms.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </Labelled>
        </div>
        <Button
          variant="default"
          disabled={!origin}
          title={origin ? `Some steps from ${origin.name}` : 'First choose a realm to start from'}
          onClick={() => origin && openDeed(discovery.id, origin.id)}
        >
          Generate a realm
        </Button>
      </header>
      <MultiverseMap realms={realms} from={from} to={to} onPick={pickRealm} />
      <DayMarker outlook={outlook} />
      {traveller && to ? (
        <Ways traveller={traveller} to={to} levels={levels} />
      ) : (
        <Card title="Plan a crossing">
          {traveller ? (
            <p>
              <EntryLink entry={traveller} /> is in{' '}
              {traveller.realm ? <EntryLink entry={traveller.realm} /> : 'no realm'}. Click where
              they are to go.
            </p>
          ) : (
            <p>Choose a traveller and a destination to compare Shift, Breach, Anark and Gateway.</p>
          )}
          <Travellers onPick={pickTraveller} />
        </Card>
      )}
      {scale && origin && origin.level !== origin.levelToday && (
        <OnThatDay outlook={outlook} realm={origin} scale={scale} />
      )}
    </div>
  );
}
