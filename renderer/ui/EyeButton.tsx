import { IconEye, IconEyeOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Visibility } from '#shared/model/entry.ts';
import { IconButton } from './IconButton.tsx';

interface Props {
  /** As in "Reveal the pin to players". */
  what: string;
  visibility: Visibility;
  onChange(visibility: Visibility): unknown;
}

export function EyeButton({ what, visibility, onChange }: Props): ReactNode {
  const revealed = visibility === 'players';
  return (
    <IconButton
      label={revealed ? `Hide ${what} from players` : `Reveal ${what} to players`}
      icon={revealed ? IconEye : IconEyeOff}
      onClick={() => onChange(revealed ? 'hidden' : 'players')}
    />
  );
}
