import { randomInt } from 'es-toolkit';
import { navigate } from 'wouter/use-hash-location';
import { parseDice, rollDice } from '../../shared/rules/dice/expression.ts';
import { Dice } from '../../shared/rules/dice/random.ts';
import { formatNumber } from '../../shared/text/numbers.ts';
import { call } from '../core/connection.ts';
import { complain, tell } from '../core/writes.ts';
import { besideId, searchFor } from '../ui/panes.ts';
import { createAndOpen, entryPath } from '../ui/navigation.ts';

const dice = new Dice(randomInt(2 ** 31));

export function roll(text: string): void {
  try {
    const { total, working } = rollDice(parseDice(text), dice);
    tell(`${text}: ${working} = ${formatNumber(total)}`);
  } catch (error) {
    complain(error);
  }
}

async function findOrCreate(name: string): Promise<void> {
  const hits = await call('search', {
    text: `"${name.replaceAll('"', '')}"`,
    namesOnly: true,
    limit: 1,
  });
  if (hits.length > 0) searchFor(name);
  else await createAndOpen('note', { name });
}

type Click = Pick<MouseEvent, 'target' | 'shiftKey' | 'preventDefault'>;

/** Dice, links and missing links in text, whether it is rendered or in the editor. */
export function clickInText(event: Click): boolean {
  const element = (event.target as HTMLElement).closest<HTMLElement>(
    '[data-dice], [data-entry], [data-name]',
  );
  if (!element) return false;
  event.preventDefault();
  const { dice: expression, entry, name } = element.dataset;
  if (expression) roll(expression);
  else if (name) findOrCreate(name).catch(complain);
  else if (event.shiftKey) besideId.set(Number(entry));
  else navigate(entryPath(Number(entry)));
  return true;
}
