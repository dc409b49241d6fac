import { TextInput } from '@mantine/core';
import { IconEyeOff } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { fold, sortedByName } from '#shared/text/fold.ts';
import type { ShownPin } from './Pins.tsx';
import { useMap } from './useMap.ts';
import type { PathOf } from './MapLink.tsx';

const FILTER_FROM = 12;
const MOST_LISTED = 100;

interface Props {
  pins: ShownPin[];
  selectedId: number | undefined;
  pathOf: PathOf;
  onSelect(id: number | undefined): void;
}

export function PinList({ pins, selectedId, pathOf, onSelect }: Props): ReactNode {
  const { canvas, tool } = useMap();
  const [filter, setFilter] = useState('');
  const found = sortedByName(
    pins.filter(({ name, target }) => fold(`${name} ${target?.name ?? ''}`).includes(fold(filter))),
  );
  return (
    <div className="stack tight">
      {(pins.length >= FILTER_FROM || filter !== '') && (
        <TextInput
          aria-label="Find a pin"
          placeholder="Find a pin"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      <ul className="bare pin-list" aria-label="Pins">
        {found.slice(0, MOST_LISTED).map(({ id, x, y, name, target, seen }) => (
          <li key={id} className="row">
            <button
              type="button"
              className="plain clipped grow"
              aria-pressed={id === selectedId}
              onClick={() =>
                tool ? canvas.pointAt({ x, y }) : onSelect(id === selectedId ? undefined : id)
              }
            >
              {name}
            </button>
            {seen === false && <IconEyeOff size={13} className="muted" title="Hidden" />}
            {target && (
              <Link href={pathOf(target.id)} aria-label={`Open ${target.name}`} className="small">
                Open
              </Link>
            )}
          </li>
        ))}
      </ul>
      {found.length > MOST_LISTED && (
        <p className="muted small">
          And {found.length - MOST_LISTED} more: type a name to find one.
        </p>
      )}
    </div>
  );
}
