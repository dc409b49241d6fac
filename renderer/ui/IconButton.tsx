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

/** A page has dozens, so it is a plain button: Mantine's takes several times as long to draw. */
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
    <button
      {...button}
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      className={large ? 'icon-button large' : 'icon-button'}
      onClick={() => void onClick()}
    >
      <Glyph size={large ? 18 : 15} />
    </button>
  );
}
