// Short ways to write the fields that the starting systems have many of.
import type { Effect, FieldOf } from '../definition.ts';

type More<Type extends FieldOf<'number' | 'text' | 'formula'>['type']> = Partial<FieldOf<Type>>;

export const number = (id: string, label: string, more?: More<'number'>): FieldOf<'number'> => ({
  id,
  label,
  type: 'number',
  ...more,
});

export const text = (id: string, label: string, more?: More<'text'>): FieldOf<'text'> => ({
  id,
  label,
  type: 'text',
  ...more,
});

export const derived = (
  id: string,
  label: string,
  formula: string,
  more?: More<'formula'>,
): FieldOf<'formula'> => ({ id, label, type: 'formula', formula, ...more });

export const choice = (
  id: string,
  label: string,
  options: FieldOf<'choice'>['options'],
): FieldOf<'choice'> => ({ id, label, type: 'choice', options });

export const list = (
  id: string,
  label: string,
  columns: FieldOf<'list'>['columns'],
  roll?: string,
): FieldOf<'list'> => ({ id, label, type: 'list', columns, roll });

/** A formula for the field whose id a choice holds, with an ending added to that id. */
export const chosenBy = (choiceName: string, ids: string[], ending = ''): string =>
  `{${ids.map((id) => `${id}: ${id}${ending}`).join(', ')}}[${choiceName}]`;

export const healing = (pool: string, amount: string): Effect => ({
  type: 'regain',
  on: 'target',
  pool,
  amount,
});

export const NAME = text('name', 'Name');
export const DESCRIPTION = text('text', 'Description', { long: true });
