import { z } from 'zod';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { rowId, text, wholeNumber } from '#shared/values.ts';
import { parseDice, throwDice } from '../dice/expression.ts';
import { Dice } from '../dice/random.ts';
import { type FieldShape, offers, toChoice } from './field.ts';

const MAX_TEXT = 200;
const MAX_FORMULA = 1000;
const MAX_ITEMS = 200;

const anObject = z.record(z.string(), z.unknown());

/** The answer as it is stored, or a Refusal that says why the field cannot hold it. */
export function checkAnswer(field: FieldShape, answer: unknown): unknown {
  const { label } = field;
  if (answer === undefined && field.optional) return undefined;
  switch (field.type) {
    case 'number': {
      const { min, max } = field;
      if (!field.fractional) return parseOrRefuse(wholeNumber(label, min, max), answer);
      if (typeof answer === 'number' && answer >= min && answer <= max) return answer;
      throw new Refusal(
        `${label} must be a number from ${formatNumber(min)} to ${formatNumber(max)}.`,
      );
    }
    case 'numbers':
      return parseOrRefuse(z.array(z.number(`${label} must be numbers.`)), answer);
    case 'text':
      return parseOrRefuse(text(label, field.maxLength ?? MAX_TEXT), answer).trim();
    case 'dice': {
      const formula = parseOrRefuse(text(label, MAX_FORMULA), answer).trim();
      // A trial roll finds an unknown @name now, instead of in the middle of a game.
      const values = Object.fromEntries((field.names ?? []).map((name) => [name, 50]));
      throwDice(parseDice(formula), new Dice(1), values);
      return formula;
    }
    case 'flag':
      return parseOrRefuse(z.boolean(`"${label}" is true or false.`), answer);
    case 'choice': {
      const value = String(answer).trim();
      if (offers(field.options, value)) return field.numeric ? Number(value) : value;
      const labels = field.options.map((option) => toChoice(option).label);
      throw new Refusal(`${label} cannot be "${value}"; the choices are ${labels.join(', ')}.`);
    }
    case 'entries': {
      const ids = z.array(rowId).max(field.several ? MAX_ITEMS : 1, `${label}: too many entries.`);
      return [...new Set(parseOrRefuse(ids, [answer].flat()))];
    }
    case 'group': {
      const parts = parseOrRefuse(anObject, answer);
      return Object.fromEntries(
        field.fields.map((part) => [part.key, checkAnswer(part, parts[part.key])]),
      );
    }
    case 'list': {
      const items = z.array(z.unknown()).max(MAX_ITEMS, `${label}: too many lines.`);
      return parseOrRefuse(items, answer).map((item) => checkAnswer(field.item, item));
    }
    case 'record': {
      const given = Object.entries(parseOrRefuse(anObject, answer));
      const lines = given.map(([name, value]) => ({ name, value }));
      const checked = checkAnswer({ ...field, type: 'list' }, lines) as typeof lines;
      return Object.fromEntries(checked.map(({ name, value }) => [name, value]));
    }
  }
}
