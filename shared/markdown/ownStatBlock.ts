import { writeLink } from './links.ts';
import { findQueries } from './queries.ts';

type Fields = { name: string; value: string }[];

/** Front matter that says `statblock: true` is itself a stat block. */
export const fieldsAreStatBlock = (fields: Fields): boolean =>
  fields.some(({ name, value }) => name === 'statblock' && value === 'true');

/** A fence that draws such an entry's fields, unless its text has a stat block already. */
export function ownStatBlock(id: number, fields: Fields, body: string): string {
  if (!fieldsAreStatBlock(fields)) return '';
  if (findQueries(body).some(({ query }) => query.language === 'statblock')) return '';
  return `\`\`\`statblock\nnote: ${writeLink({ id })}\n\`\`\`\n\n`;
}
