import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { addYears, ageAt, exampleDate, spellDate } from '#shared/rules/calendar/date.ts';
import { secondsIntoDay } from '#shared/rules/calendar/days.ts';
import { age } from '#shared/rules/calendar/calendar.ts';
import { bindEntry, viewAs } from '#renderer/core/bindings.ts';
import { useNow } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { dateCodecIn, optional, optionalNumber } from '#renderer/ui/codecs.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Field, NumberField } from '#renderer/ui/fields.tsx';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { Fact } from '#renderer/ui/Fact.tsx';

export function Birth({ entry }: { entry: EntryHead }): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const born = bindEntry<number | undefined>(entry, 'details', 'bornAt');
  const dateCodec = optional(dateCodecIn(calendar));
  const anyBirthday = born.value ?? now - secondsIntoDay(calendar, now);
  // A new age keeps the birthday.
  const birthAt = (years: number): number =>
    addYears(anyBirthday, ageAt(anyBirthday, now, calendar) - years, calendar);
  const years = viewAs(
    born,
    'age',
    (at) => (at === undefined ? undefined : ageAt(at, now, calendar)),
    (value) => (value === undefined ? undefined : birthAt(value)),
  );
  const setOrigin = (originId: number | null): unknown =>
    act('entry.update', { id: entry.id, set: { originId } });
  const { origin } = entry;
  const realm = origin && (
    <>
      <EntryLink entry={origin} /> {origin.level !== null && <Level value={origin.level} />}
    </>
  );
  return (
    <>
      <Fact label="Age" shown={years.value?.toString()} bindings={[years]}>
        <NumberField label="Age" binding={years} codec={optionalNumber(age)} />
      </Fact>
      <Fact label="Birth date" shown={dateCodec.format(born.value)} bindings={[born]}>
        <Field
          label="Birth date"
          binding={born}
          codec={dateCodec}
          placeholder={`e.g. ${spellDate(calendar.definition, exampleDate(calendar.definition, 970))}`}
        />
      </Fact>
      {anyBirthday > now && (
        <p className="small" style={{ color: 'var(--warning)' }}>
          Not born yet: the birth date is after today.
        </p>
      )}
      <Fact label="Birth realm" shown={realm}>
        <EntryPicker
          label="Birth realm"
          kinds={['realm']}
          creates={['realm']}
          shown={origin?.name ?? 'Unknown'}
          none={{ label: 'Unknown', onPick: () => setOrigin(null) }}
          onPick={setOrigin}
        />
      </Fact>
    </>
  );
}
