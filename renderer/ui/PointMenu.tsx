import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { useReturnFocus } from './useReturnFocus.ts';

interface Props {
  label: string;
  /** In the window's coordinates. */
  x: number;
  y: number;
  onClose(): void;
  children: ReactNode;
}

/** A right-click menu. Closing it puts the focus back where it was. */
export function PointMenu({ label, x, y, onClose, children }: Props): ReactNode {
  const returnFocus = useReturnFocus();
  function close(): void {
    onClose();
    returnFocus();
  }
  return (
    <Menu
      opened
      onChange={close}
      position="bottom-start"
      offset={2}
      returnFocus={false}
      // By default a key counts too, and the key that opens the menu would close it.
      clickOutsideEvents={['mousedown', 'touchstart']}
    >
      <Menu.Target>
        <button
          type="button"
          className="plain"
          aria-label={label}
          tabIndex={-1}
          style={{ position: 'fixed', left: x, top: y, width: 1, height: 1 }}
        />
      </Menu.Target>
      <Menu.Dropdown miw={200}>{children}</Menu.Dropdown>
    </Menu>
  );
}
