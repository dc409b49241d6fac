import { expect, test } from 'vitest';
import { allRules, findRule } from '#shared/rules/registry.ts';
import { calculate } from '#shared/rules/rule.ts';
import { examples } from '#shared/rules/testing.ts';
import { formOf, missingIn, valueOf } from './inputs.ts';
import '#shared/rules/systems/testing.ts';

/** What a user would enter in the form to give this value. */
function typedFor(input, value) {
  if (value === undefined) return undefined;
  if (input.type === 'switch') return value ? 'on' : 'off';
  if (input.type === 'group')
    return Object.fromEntries(
      input.parts.map((part) => [part.key, typedFor(part, value[part.key])]),
    );
  if (input.type === 'list') return value.map((item) => typedFor(input.item, item));
  if (input.type !== 'record') return String(value);
  return Object.entries(value).map(([name, own]) => typedFor(input.item, { name, value: own }));
}

test('every example of every system can be typed into the form of its rule', () => {
  for (const example of examples) {
    const rule = findRule(example.rule);
    const form = formOf(rule);
    const typed = typedFor(form, example.given);
    expect(missingIn(form, typed)).toEqual([]);
    expect(calculate(rule, valueOf(form, typed)).values).toMatchObject(example.expect);
  }
});

test('every rule has a form', () => {
  expect(allRules().filter((rule) => formOf(rule).parts.length === 0)).toEqual([]);
});

test('an untouched choice is its default, not its first option', () => {
  const form = formOf(findRule('chivalry.magickFactor'));
  expect(valueOf(form, undefined)).toEqual({ role: 'mage', aspect: 'neutral' });
});
