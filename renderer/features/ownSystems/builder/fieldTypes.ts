import type { OwnField } from '#shared/ownSystems/definition.ts';

export type FieldType = OwnField['type'];

/** For each type: what the builder calls it, and what a field of it cannot do without. */
export const FIELD_TYPES: Record<FieldType, { label: string; needs?: object }> = {
  number: { label: 'Number' },
  formula: { label: 'Formula', needs: { formula: '0' } },
  pool: { label: 'Pool', needs: { maximum: '10' } },
  choice: { label: 'Choice', needs: { options: ['None'] } },
  flag: { label: 'Yes or no' },
  text: { label: 'Text' },
  dice: { label: 'Dice' },
  link: { label: 'Link to an entry' },
  list: { label: 'List', needs: { columns: [{ id: 'name', label: 'Name', type: 'text' }] } },
};

/** The types that a field can have, by where it stands. */
export const TYPES_OF: Record<'field' | 'column' | 'question', FieldType[]> = {
  field: Object.keys(FIELD_TYPES) as FieldType[],
  column: ['number', 'formula', 'choice', 'flag', 'text', 'dice', 'link'],
  question: ['number', 'choice', 'flag', 'text', 'dice'],
};

/** The keys that a field keeps when its type changes. */
export const COMMON_KEYS = 'id name formerNames label short inLists inStatBlock roll'.split(' ');
