import type { ReactNode } from 'react';
import { z } from 'zod';
import { type EntryHead, type Realm, technologyNamed } from '#shared/model/entry.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { type LevelScale, showsLevel } from '#shared/rules/vocabulary.ts';
import { bindEntry, viewAs } from '#renderer/core/bindings.ts';
import { useRealms } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { RealmDate } from '#renderer/features/time/index.ts';
import { optionalNumber } from '#renderer/ui/codecs.ts';
import { NumberField } from '#renderer/ui/fields.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Fact } from '#renderer/ui/Fact.tsx';
import { formatLevel } from '#shared/model/levelScale.ts';
import { driftDays, levelNamed, USUAL_DRIFT_DAYS } from '#shared/model/levels.ts';
import { Ledger } from './Ledger.tsx';
import { LevelChart } from './LevelChart.tsx';
import { LevelEditor } from './LevelEditor.tsx';
import { OnThatDay, Thresholds } from './OnThatDay.tsx';
import { useOutlook } from './useOutlook.ts';

const error = 'A day must last from 0.01 to 100,000 hours.';
const hours = z.number({ error }).min(0.01, error).max(100_000, error);

/** The realm and the scale of its level, if a rule system reads one there. */
function useLevelled({ id }: EntryHead): { realm: Realm; scale: LevelScale } | undefined {
  const realm = useRealms().find((known) => known.id === id);
  const scale = useVocabulary().level;
  return realm && scale && showsLevel(scale, realm) ? { realm, scale } : undefined;
}

export function RealmDetails({ entry }: { entry: EntryHead }): ReactNode {
  const techLabel = useVocabulary().techLevel;
  const scale = useLevelled(entry)?.scale;
  const dayLength = viewAs(
    bindEntry<number | undefined>(entry, 'details', 'dayLength'),
    'hours',
    (seconds) => seconds && seconds / HOUR,
    (value) => value && Math.round(value * HOUR),
  );
  const techLevel = bindEntry<number | undefined>(entry, 'details', 'techLevel');
  const toward = bindEntry<number | undefined>(entry, 'details', 'drift', 'toward');
  const days = bindEntry<number | undefined>(entry, 'details', 'drift', 'days');
  const hoursCodec = optionalNumber(hours);
  return (
    <>
      {techLabel && (
        <Fact label={techLabel} shown={techLevel.value?.toString()} bindings={[techLevel]}>
          <NumberField
            label={techLabel}
            binding={techLevel}
            codec={optionalNumber(technologyNamed(techLabel))}
          />
        </Fact>
      )}
      <Fact
        label="Hours in a day"
        shown={hoursCodec.format(dayLength.value)}
        bindings={[dayLength]}
      >
        <NumberField
          label="Hours in a day"
          binding={dayLength}
          codec={hoursCodec}
          placeholder="24"
        />
      </Fact>
      {scale && (
        <Fact
          label={`${scale.abbreviation} drifts to`}
          offer="drift"
          shown={toward.value !== undefined && formatLevel(toward.value)}
          bindings={[toward]}
        >
          <NumberField
            label={`${scale.abbreviation} drifts to`}
            binding={toward}
            codec={optionalNumber(levelNamed(scale.abbreviation))}
            placeholder="no drift"
          />
        </Fact>
      )}
      {scale && (toward.value ?? days.value) !== undefined && (
        <Fact label="Days for a point" shown={days.value ?? USUAL_DRIFT_DAYS} bindings={[days]}>
          <NumberField
            label="Days for a point"
            binding={days}
            codec={optionalNumber(driftDays)}
            placeholder={String(USUAL_DRIFT_DAYS)}
          />
        </Fact>
      )}
      <RealmDate entry={entry} />
    </>
  );
}

export function RealmLevelCard({ entry }: { entry: EntryHead }): ReactNode {
  const levelled = useLevelled(entry);
  const outlook = useOutlook();
  const viewed = outlook.realms.find(({ id }) => id === entry.id);
  if (!levelled || !viewed) return null;
  const shown = { outlook, scale: levelled.scale };
  return (
    <>
      {viewed.level !== null && (
        <Card title="Where it has been, and where it is going">
          <LevelChart {...shown} realms={[viewed]} height={220} />
        </Card>
      )}
      <Thresholds outlook={outlook} id={entry.id} />
      {(outlook.day !== outlook.today || viewed.level !== viewed.levelToday) && (
        <OnThatDay {...shown} realm={viewed} />
      )}
      <LevelEditor {...levelled} />
    </>
  );
}

export function RealmLedger({ entry }: { entry: EntryHead }): ReactNode {
  const levelled = useLevelled(entry);
  return levelled && <Ledger {...levelled} />;
}
