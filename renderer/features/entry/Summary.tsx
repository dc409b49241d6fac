import { Fragment, type ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useNow } from '#renderer/core/reads.ts';
import { useOwnKind } from '#renderer/features/templates/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { RealmLevel } from '#renderer/ui/RealmLevel.tsx';

/** What an entry is and where, in one line: “The Red Pen” · NPC, 44 · in Lockgate, Kestrel Reach −25. */
export function Summary({ entry }: { entry: EntryHead }): ReactNode {
  const { name: kindName } = useOwnKind(entry) ?? KINDS[entry.kind];
  const [now, calendar] = [useNow(), useCalendar()];
  const { path, realm } = entry;
  const { bornAt = Infinity } = entry.details;
  const [alias] = entry.aliases;
  const isPlace = (index: number): boolean => ['place', 'realm'].includes(path[index]?.kind ?? '');
  return (
    <p className="muted summary">
      {alias && `“${alias}” · `}
      {kindName}
      {KINDS[entry.kind].subject === 'character' &&
        bornAt <= now &&
        `, ${ageAt(bornAt, now, calendar)}`}
      {path.map((holder, index) => {
        const word = KINDS[holder.kind].subject === 'character' ? 'held by' : 'in';
        return (
          <Fragment key={holder.id}>
            {isPlace(index - 1) ? ', ' : ` · ${word} `}
            <EntryLink entry={holder} />
          </Fragment>
        );
      })}{' '}
      {realm && <RealmLevel id={realm.id} />}
    </p>
  );
}
