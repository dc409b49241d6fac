import { IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { InnerPlace, Named } from '#shared/features/relations/commands.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { EntryLine } from '#renderer/ui/EntryLine.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';

const PAGE = 15;
/** Branches start open while about this many rows are enough to show them. */
const ROWS_AT_FIRST = 30;

function Branch({ place, room }: { place: InnerPlace; room: number }): ReactNode {
  const [chosen, setChosen] = useState<boolean>();
  const open = place.places > 0 && (chosen ?? place.places <= room);
  return (
    <li>
      <div className="row place">
        <EntryLine entry={place} />
        {place.places > 0 && (
          <IconButton
            label={`${open ? 'Collapse' : 'Expand'} ${place.name}`}
            icon={open ? IconChevronDown : IconChevronRight}
            onClick={() => setChosen(!open)}
          />
        )}
        {place.places > 0 && !open && (
          <span className="muted small" title={`${countOf(place.places, 'place')} inside`}>
            {formatNumber(place.places)}
          </span>
        )}
      </div>
      {open && <PlaceTree holder={place} room={room} />}
    </li>
  );
}

/** The places inside a realm or place. Each branch is fetched when it opens. */
export function PlaceTree({
  holder,
  room = ROWS_AT_FIRST,
}: {
  holder: Named;
  room?: number;
}): ReactNode {
  const { data, pager } = usePagedRead('place.inside', { id: holder.id, limit: PAGE });
  if (!data?.total) return null;
  const branches = data.places.filter(({ places }) => places > 0).length;
  return (
    <div className="place-tree">
      <ul className="bare" aria-label={`Places inside ${holder.name}`}>
        {data.places.map((place) => (
          <Branch key={place.id} place={place} room={(room - data.places.length) / branches} />
        ))}
      </ul>
      {pager}
    </div>
  );
}
