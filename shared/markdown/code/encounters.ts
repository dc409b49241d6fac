import { INLINE_ENCOUNTER } from '../programs.ts';
import { queryIn, resultKey } from '../queries.ts';
import type { CodeForm, Pen } from './form.ts';
import { drawQuery } from './queries.ts';

const startButton = (source: string, index: number, pen: Pen): string =>
  pen.button(
    'fight',
    JSON.stringify({ source, index, entryId: pen.context.entryId }),
    'Start the fight',
  );

/** Each encounter of the block is one callout in its result. One with no result is drawn as a query is. */
export const encounters: CodeForm = {
  fence: /^encounter(?:-table)?$/,
  draw(source, pen, name) {
    const query = queryIn(source, name);
    const markdown = pen.context.results?.[resultKey(query, pen.context.entryId)]?.markdown;
    if (!markdown) return drawQuery(query, pen);
    return markdown
      .split('\n\n')
      .map((callout, index) => {
        const button = /^> - /m.test(callout) ? startButton(source, index, pen) : '';
        return `<div class="encounter">${pen.blocks(callout)}${button}</div>`;
      })
      .join('');
  },
};

/** `encounter: 3: Goblin, 1d4: Wolf` */
export const inlineEncounters: CodeForm = {
  span: INLINE_ENCOUNTER,
  draw(code, pen) {
    const creatures = code
      .replace(INLINE_ENCOUNTER, '')
      .split(',')
      .map((line) => line.trim());
    const source = ['creatures:', ...creatures].join('\n  - ');
    const list = pen.text(creatures.join(', ').replaceAll(':', ' ×'));
    return `<span class="encounter">${list} ${startButton(source, 0, pen)}</span>`;
  },
};
