import type { SubmitEventHandler } from 'react';

/** For a form's `onSubmit`. Left to itself, a form would load the page again. */
export function submitting(work: () => unknown): SubmitEventHandler {
  return (event) => {
    event.preventDefault();
    void work();
  };
}
