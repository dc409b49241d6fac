// What the actors of dnd5e and pf2e have in common, on their way to the keys of a stat block.
import { compact, sortBy } from 'es-toolkit';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import type { Feature } from '../creatures/creature.ts';
import { asPlain } from '../creatures/plain.ts';
import type { FoundryText } from './links.ts';
import { listAt, numberAt, textAt } from './rollData.ts';

export const SIZES: Record<string, string> = {
  tiny: 'Tiny',
  sm: 'Small',
  med: 'Medium',
  lg: 'Large',
  huge: 'Huge',
  grg: 'Gargantuan',
};

export const inLine = (parts: unknown[]): string => compact(parts).join(', ');

export const itemsOf = (actor: unknown, types: RegExp): unknown[] =>
  sortBy(listAt(actor, 'items').filter((item) => types.test(textAt(item, 'type'))) as object[], [
    (item) => numberAt(item, 'sort'),
  ]);

export function namesOf(items: unknown[]): string {
  return inLine(
    items.map((item) => {
      const quantity = numberAt(item, 'system.quantity');
      return textAt(item, 'name') + (quantity > 1 ? ` (${quantity})` : '');
    }),
  );
}

/** An item's HTML as the text of a trait or an action. */
export function describe(
  links: FoundryText,
  actor: unknown,
  item: unknown,
  html: string,
): Pick<Feature, 'text' | 'withSecrets'> {
  const markdown = links.markdownOf({ actor, item }, html);
  const [text = '', withSecrets] = [withoutSecrets(markdown), markdown].map((one) =>
    asPlain(one, (id) => links.names.get(id)),
  );
  return { text, withSecrets };
}
