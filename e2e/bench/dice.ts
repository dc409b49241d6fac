import { range } from 'es-toolkit';
import { parseDice, rollDice, throwDice } from '#shared/rules/dice/expression.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { medianOf, time } from './measure.ts';
import { requirePeer } from './peers/install.ts';

const FORMULAS = ['3d100/3', '1d20+5', '4d6kh3', '(2d8+3)*2-1d4', '10d10!'];
const BATCH = 2000;
const SAMPLE_MS = 150;

async function perSecond(roll: () => number) {
  const batch = () => range(BATCH).reduce((sum) => sum + roll(), 0);
  return medianOf(5, async () => {
    let [ms, rolls] = [0, 0];
    for (; ms < SAMPLE_MS; rolls += BATCH) ms += await time(batch);
    return (rolls / ms) * 1000;
  });
}

/** Both parse the text anew for each roll, and keep every die. */
export async function timeDice(seed: number) {
  const { DiceRoll } = requirePeer('@dice-roller/rpg-dice-roller');
  const dice = new Dice(seed);
  const rates = [];
  for (const formula of FORMULAS) {
    const ours = await perSecond(() => throwDice(parseDice(formula), dice).total);
    rates.push({ formula, ours, theirs: await perSecond(() => new DiceRoll(formula).total) });
  }
  const [formula] = FORMULAS;
  rates.push({
    formula,
    written: true,
    ours: await perSecond(() => rollDice(parseDice(formula), dice).working.length),
    theirs: await perSecond(() => new DiceRoll(formula).output.length),
  });
  return rates;
}
