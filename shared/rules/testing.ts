/// <reference types="vite/types/importMeta.d.ts" />
const files = import.meta.glob<string>('./**/examples.jsonl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The worked examples of every system. */
export const examples = Object.values(files).flatMap((text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);
