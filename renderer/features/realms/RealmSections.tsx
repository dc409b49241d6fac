import type { ReactNode } from 'react';
import { z } from 'zod';
import { type Entry, type Realm, technologyNamed } from '#shared/model/entry.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { type LevelScale, showsLevel } from '#shared/rules/vocabulary.ts';
import { bindEntry, viewAs } from '#renderer/core/bindings.ts';
import { useRealms } from '#renderer/core/reads.ts';
import { SystemSections } from '#renderer/features/systems/index.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { RealmDate } from '#renderer/features/time/index.ts';
import { optionalNumber } from '#renderer/ui/codecs.ts';
import { NumberField } from '#renderer/ui/fields.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { driftDays, levelNamed, USUAL_DRIFT_DAYS } from '#shared/model/levels.ts';
import { Ledger } from './Ledger.tsx';
import { LevelEditor } from './LevelEditor.tsx';

const error = 'A day must last from 0.01 to 100,000 hours.';
const hours = z.number({ error }).min(0.01, error).max(100_000, error);

function useScaleIn(realm: Realm | undefined): LevelScale | undefined {
  const scale = useVocabulary().level;
  return realm && showsLevel(scale, realm) ? scale : undefined;
}

export function RealmDetails({ entry }: { entry: Entry }): ReactNode {
  const techLabel = useVocabulary().techLevel;
  const scale = useScaleIn(useRealms().find(({ id }) => id === entry.id));
  const dayLength = viewAs(
    bindEntry<number | undefined>(entry, 'details', 'dayLength'),
    'hours',
    (seconds) => seconds && seconds / HOUR,
    (value) => value && Math.round(value * HOUR),
  );
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 8 }}>
      {techLabel && (
        <Labelled label={techLabel}>
          <NumberField
            label={techLabel}
            binding={bindEntry(entry, 'details', 'techLevel')}
            codec={optionalNumber(technologyNamed(techLabel))}
          />
        </Labelled>
      )}
      <Labelled label="Hours in a day">
        <NumberField
          label="Hours in a day"
          binding={dayLength}
          codec={optionalNumber(hours)}
          placeholder="24"
        />
      </Labelled>
      {scale && (
        <>
          <Labelled label={`${scale.abbreviation} drifts to`}>
            <NumberField
              label={`${scale.abbreviation} drifts to`}
              binding={bindEntry(entry, 'details', 'drift', 'toward')}
              codec={optionalNumber(levelNamed(scale.abbreviation))}
              placeholder="no drift"
            />
          </Labelled>
          <Labelled label="Days for a point">
            <NumberField
              label="Days for a point of drift"
              binding={bindEntry(entry, 'details', 'drift', 'days')}
              codec={optionalNumber(driftDays)}
              placeholder={String(USUAL_DRIFT_DAYS)}
            />
          </Labelled>
        </>
      )}
      <RealmDate entry={entry} />
    </div>
  );
}

export function RealmSections({ entry }: { entry: Entry }): ReactNode {
  const realm = useRealms().find(({ id }) => id === entry.id);
  const scale = useScaleIn(realm);
  if (!realm) return null;
  return (
    <>
      {scale && <LevelEditor realm={realm} scale={scale} />}
      <SystemSections entry={entry} />
      {scale && <Ledger realm={realm} scale={scale} />}
    </>
  );
}
