import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  onClick(): unknown;
}

/** A button that looks like a link. */
export function LinkButton({ className = '', onClick, ...button }: Props): ReactNode {
  return (
    <button
      {...button}
      type="button"
      className={`plain link ${className}`}
      onClick={() => void onClick()}
    />
  );
}
