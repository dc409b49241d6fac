// One press is one action, on every screen. A control that is meant to be pressed in quick
// succession, such as Undo, says so with `data-repeats`.
import { latestCall } from '#renderer/core/connection.ts';
import { refreshed } from '#renderer/core/reads.ts';

const CONTROL = 'button, a, [role=option]';

/** The control that was last pressed, and whether a command has been sent for it. */
let press: { control: Element; acted: boolean } | undefined;

/** Controls whose action is under way, each with the answer that it waits for. */
const busy = new Map<Element, Promise<unknown>>();

function release(control: Element): void {
  busy.delete(control);
  control.ariaDisabled = null;
}

async function holdUntilShown(answer: Promise<unknown>): Promise<void> {
  if (!press) return;
  const { control } = press;
  press.acted = true;
  busy.set(control, answer);
  // Unlike `disabled`, this leaves the focus where it is.
  control.ariaDisabled = 'true';
  await Promise.allSettled([answer]);
  await refreshed();
  if (busy.get(control) === answer) release(control);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onMouse(event: MouseEvent): void {
  const control = (event.target as Element).closest(CONTROL);
  // The rest of a double click would act again, or on whatever has moved under the pointer.
  const isEcho = event.detail > 1 && press && (press.acted || press.control !== control);
  if (isEcho || (control && busy.has(control))) swallow(event);
  else if (event.type === 'click')
    press = control?.matches(':not([data-repeats])') ? { control, acted: false } : undefined;
}

function onKey(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat && press?.acted) swallow(event);
  else press = undefined;
}

/** With other text in its boxes, a form's button does something new. */
function onInput(): void {
  press = undefined;
  for (const control of busy.keys()) release(control);
}

export function guardPresses(): void {
  latestCall.subscribe(() => void holdUntilShown(latestCall.get()));
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    window.addEventListener(type, onMouse, true);
  window.addEventListener('keydown', onKey, true);
  window.addEventListener('input', onInput, true);
}
