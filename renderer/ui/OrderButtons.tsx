import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconButton } from './IconButton.tsx';

interface Props {
  name: string;
  isFirst: boolean;
  isLast: boolean;
  onMove(by: -1 | 1): unknown;
}

export function OrderButtons({ name, isFirst, isLast, onMove }: Props): ReactNode {
  return (
    <>
      <IconButton
        label={`Move ${name} up`}
        icon={IconArrowUp}
        disabled={isFirst}
        onClick={() => onMove(-1)}
      />
      <IconButton
        label={`Move ${name} down`}
        icon={IconArrowDown}
        disabled={isLast}
        onClick={() => onMove(1)}
      />
    </>
  );
}
