import { globSync, readFileSync } from 'node:fs';

/** The worked examples of every system. */
export const examples = globSync('shared/rules/*/examples.jsonl').flatMap((file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);
