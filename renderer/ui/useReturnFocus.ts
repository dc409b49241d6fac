import { useState } from 'react';

/** Gives a function that puts the focus back where it was when the component appeared. */
export function useReturnFocus(): () => void {
  const [opener] = useState(document.activeElement);
  return () => {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
