import { expect, test } from 'vitest';
import { allRules, findRule } from '../allRules.ts';
import { calculate } from '../rule.ts';
import { examples } from '../testing.ts';
import { checkAnswer } from './check.ts';
import { fromSchema } from './fromSchema.ts';
import { answerOf, missingIn } from './typed.ts';
import '../systems/testing.ts';

const formOf = (rule) => ({ ...fromSchema(rule.input), label: rule.title });

/** What a user would enter in the form to give this value. */
function typedFor(input, value) {
  if (value === undefined) return undefined;
  if (input.type === 'flag') return value;
  if (input.type === 'group')
    return Object.fromEntries(
      input.fields.map((part) => [part.key, typedFor(part, value[part.key])]),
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
    expect(calculate(rule, answerOf(form, typed)).values).toMatchObject(example.expect);
  }
});

test('every rule has a form', () => {
  expect(allRules().filter((rule) => formOf(rule).fields.length === 0)).toEqual([]);
});

test('an untouched choice is its default, not its first option', () => {
  const form = formOf(findRule('chivalry.magickFactor'));
  expect(answerOf(form, undefined)).toEqual({ role: 'mage', aspect: 'neutral', PSF: 0 });
});

test('a form that was stored as JSON accepts every example as the rule does', () => {
  for (const example of examples) {
    const rule = findRule(example.rule);
    const form = JSON.parse(JSON.stringify(formOf(rule)));
    const answer = checkAnswer(form, answerOf(form, typedFor(form, example.given)));
    expect(calculate(rule, answer).values).toMatchObject(example.expect);
  }
});

const age = { key: 'age', label: 'Age', type: 'number', min: 0, max: 9 };

test.each([
  [age, 10, 'Age must be a whole number from 0 to 9, not 10.'],
  [{ ...age, fractional: true }, 9.5, 'Age must be a number from 0 to 9.'],
  [{ label: 'Name', type: 'text', maxLength: 2 }, 'Tom', 'Name can hold at most 2 characters.'],
  [{ label: 'Side', type: 'choice', options: ['Red', 'Blue'] }, 'Tan', 'the choices are Red, Blue'],
  [{ label: 'Foe', type: 'entries', several: false }, [1, 2], 'Foe: too many entries.'],
  [{ type: 'list', item: { type: 'group', fields: [age] } }, [{ age: 1 }, {}], 'Age must be'],
])('an answer that a field cannot hold is refused by name: %j', (field, answer, message) => {
  expect(() => checkAnswer(field, answer)).toThrow(message);
});
