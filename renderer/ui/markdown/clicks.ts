import { randomInt } from 'es-toolkit';
import { navigate } from 'wouter/use-hash-location';
import { type DiceRoll, parseDice, rollDice } from '#shared/rules/dice/expression.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { call } from '#renderer/core/connection.ts';
import { complain, tell } from '#renderer/core/writes.ts';
import { searchFor } from '../dialog.ts';
import { openBeside } from '../workspace.ts';
import { createAndOpen, entryPath } from '../navigation.ts';
import { wantedSpot } from './landing.ts';

const dice = new Dice(randomInt(2 ** 31));

function announce(formula: string, { total, working }: DiceRoll): void {
  tell(`${formula}: ${working} = ${formatNumber(total)}`);
}

async function rollIntoLog(formula: string, spot: Element | null): Promise<void> {
  // Outside a secret, the tray's Hidden switch decides.
  const hidden = spot?.closest('[data-secret]') ? true : undefined;
  const { results } = await call('dice.roll', { formula, hidden });
  for (const result of results) announce(formula, result);
}

/** For players, who cannot write to the log. */
export function roll(text: string): void {
  try {
    announce(text, rollDice(parseDice(text), dice));
  } catch (error) {
    complain(error);
  }
}

async function findOrCreate(name: string): Promise<void> {
  const [id] = await call('link.resolve', { names: [name] });
  if (id) return navigate(entryPath(id));
  const hits = await call('search', {
    text: `"${name.replaceAll('"', '')}"`,
    namesOnly: true,
    limit: 1,
  });
  if (hits.length > 0) searchFor(name);
  else await createAndOpen('note', { name });
}

interface Followed {
  dice?: string;
  entry?: number | string;
  /** Of a link that leads nowhere yet. */
  name?: string;
  /** The key of the heading or block that the link leads to. */
  spot?: string;
}

/** `spot` is where it stands on the page. Dice that stand in a secret are rolled hidden. */
export function follow(
  { dice: formula, entry, name, spot: key }: Followed,
  spot: Element | null,
  beside: boolean,
): void {
  if (entry && key) wantedSpot.set({ entryId: Number(entry), key });
  if (formula) rollIntoLog(formula, spot).catch(complain);
  else if (name) findOrCreate(name).catch(complain);
  else if (beside) openBeside(entryPath(Number(entry)));
  else navigate(entryPath(Number(entry)));
}

type Click = Pick<MouseEvent, 'target' | 'shiftKey' | 'preventDefault'>;

/** Dice, links and missing links in text, whether it is rendered or in the editor. */
export function clickInText(event: Click): boolean {
  const element = (event.target as HTMLElement).closest<HTMLElement>(
    '[data-dice], [data-entry], [data-name]',
  );
  if (!element) return false;
  event.preventDefault();
  follow(element.dataset, element, event.shiftKey);
  return true;
}
