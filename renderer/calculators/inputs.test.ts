import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findRule } from '../../shared/rules/registry.ts';
import { calculate } from '../../shared/rules/rule.ts';
import { inputsOf, valueOf } from './inputs.ts';

const examples = readFileSync('shared/rules/sicarius/examples.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('every example can be typed into the form of its rule', () => {
  for (const example of examples) {
    const rule = findRule(example.rule);
    const typed = (value) => (value === true ? 'on' : value?.toString());
    const given = Object.fromEntries(
      inputsOf(rule).map((input) => [input.key, valueOf(input, typed(example.given[input.key]))]),
    );
    expect(calculate(rule, given).values).toMatchObject(example.expect);
  }
});
