import type { MouseEvent } from 'react';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { clickInText } from './clicks.ts';
import { clickOnSpot } from './landing.ts';

/** A task that a live list has found names its entry and its line. */
function tickFoundTask(box: EventTarget): boolean {
  if (!(box instanceof HTMLInputElement)) return false;
  const [entryId, line] = box.dataset.tick?.split(':').map(Number) ?? [];
  if (entryId && line !== undefined) void act('query.tick', { entryId, line, ticked: box.checked });
  return true;
}

/** What a click does in drawn text: on a link, on dice, on a live list's task or on a block's button. */
export function useTextClicks(): (event: MouseEvent) => void {
  const actions = useSlot('textActions');
  return (event) => {
    if (tickFoundTask(event.target) || clickOnSpot(event)) return;
    const button = (event.target as HTMLElement).closest<HTMLElement>('[data-action]');
    if (!button) return void clickInText(event);
    const { action, value = '' } = button.dataset;
    actions
      .find(({ name }) => name === action)
      ?.run(value, button)
      .catch(complain);
  };
}
