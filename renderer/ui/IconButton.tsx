import { ActionIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends Pick<ComponentProps<'button'>, 'ref' | 'tabIndex' | 'onKeyDown'> {
  label: string;
  icon: Icon;
  onClick(): unknown;
  pressed?: boolean;
  disabled?: boolean;
  large?: boolean;
}

export function IconButton({
  label,
  icon: Glyph,
  onClick,
  pressed,
  disabled,
  large,
  ...button
}: Props): ReactNode {
  return (
    <ActionIcon
      {...button}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      size={large ? 'md' : 'sm'}
      color={pressed ? 'iris' : 'gray'}
      style={disabled ? { background: 'none' } : undefined}
      onClick={() => void onClick()}
    >
      <Glyph size={large ? 18 : 15} />
    </ActionIcon>
  );
}
