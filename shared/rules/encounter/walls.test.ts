import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { crosses } from '#shared/model/plane.ts';
import { Dice } from '../dice/random.ts';
import { Walls } from './walls.ts';

test('the tiles find each wall that a line crosses, even along their own edges', () => {
  const dice = new Dice(18);
  // A tile is one foot here, so half of these lie on an edge.
  const place = () => ({ x: (dice.roll(127) - 1) / 2, y: 3.5 * (dice.roll(19) - 1) });
  for (const _ of range(600)) {
    const [wall, from, to] = [{ from: place(), to: place() }, place(), place()];
    const walls = new Walls({ width: 63, height: 63, walls: [wall] });
    expect(walls.isClear(from, to)).toBe(!crosses(wall, from, to));
  }
});
