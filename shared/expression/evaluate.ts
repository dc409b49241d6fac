import { index, operate } from './operators.ts';
import type { Expression, Lambda } from './syntax.ts';
import { type Environment, Fields, isTruthy, type Value } from './values.ts';

/** A name that the scope lacks is null. */
export function evaluate(expression: Expression, scope: Fields, environment: Environment): Value {
  environment.budget.enter();
  try {
    return step(expression, scope, environment);
  } finally {
    environment.budget.leave();
  }
}

function apply(lambda: Lambda, inputs: Value[], scope: Fields, environment: Environment): Value {
  const given = Fields.of(lambda.parameters.map((name, place) => [name, inputs[place] ?? null]));
  return evaluate(lambda.body, given.over(scope), environment);
}

function step(expression: Expression, scope: Fields, environment: Environment): Value {
  const valueOf = (inner: Expression): Value => evaluate(inner, scope, environment);
  switch (expression.type) {
    case 'value':
      return expression.value;
    case 'name':
      return scope.get(expression.name) ?? null;
    case 'link':
      return environment.link(expression.target);
    case 'list':
      return expression.items.map(valueOf);
    case 'object':
      return Fields.of(expression.entries.map(([name, inner]) => [name, valueOf(inner)]));
    case 'not':
      return !isTruthy(valueOf(expression.operand));
    case 'index': {
      const { object, key } = expression;
      if (object.type !== 'object') return index(valueOf(object), valueOf(key), environment);
      // Of `{a: x, b: y}[key]` only the chosen part is worked out, so a breakdown names no other.
      const parts = object.entries.map(([name, inner]) => [name, () => valueOf(inner)]);
      return index(Fields.lazy(Object.fromEntries(parts)), valueOf(key), environment);
    }
    case 'apply':
      return apply(expression.lambda, expression.inputs.map(valueOf), scope, environment);
    case 'operation': {
      const { operator } = expression;
      const left = valueOf(expression.left);
      if (operator === (isTruthy(left) ? '|' : '&')) return isTruthy(left);
      return operate(operator, left, valueOf(expression.right), environment.budget);
    }
    case 'call': {
      const { name, run, lambda } = expression;
      const inputs = expression.inputs.map(valueOf);
      for (const input of inputs) {
        if (Array.isArray(input)) environment.budget.spend(input.length);
        else if (typeof input === 'string') environment.budget.read(input.length);
      }
      const each = (item: Value, place: number): Value =>
        lambda ? apply(lambda, [item, place], scope, environment) : item;
      return run(inputs, { ...environment, name, each });
    }
  }
}
