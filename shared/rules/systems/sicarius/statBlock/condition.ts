import { compact } from 'es-toolkit';
import { formatNumber } from '#shared/text/numbers.ts';
import { type Chip, numberIn, type Pool, type Section } from '#shared/rules/statBlock.ts';
import type { Character } from '../character/character.ts';
import { runeSense } from '../formulas/occultEffects.ts';
import { conditionOf } from '../play/condition.ts';
import { isAsleep } from '../play/lastingEffects.ts';
import { levelOf } from '../sheets/character.ts';
import { woundsOf } from '../play/body.ts';
import { type LastingEffect, RUNES } from '../sheets/playFields.ts';

/** Secret, because an effect goes by the name of its spell, and its bearer need not know of it. */
export function inForce(lasting: Record<string, LastingEffect> = {}): Section {
  const chips = Object.values(lasting).map(({ name }) => ({ text: name }));
  return { title: 'In force', chips, secret: true };
}

/** Death comes some way below 0, and is the game master's to rule on. */
const FAR_BELOW_ZERO = -100_000;

function poolsOf({ sheet, core, stats }: Character): Pool[] {
  const pool = (key: 'LIF' | 'POW' | 'LU', full: Pool['full']): Omit<Pool, 'label'> => ({
    full,
    left: numberIn(full) - (sheet.lost[key] ?? 0),
    spentAt: ['lost', key],
  });
  const pools: (Pool | undefined)[] = [
    core.LIF && {
      ...pool('LIF', core.LIF),
      label: 'Life',
      short: 'LIF',
      tone: 'life',
      least: FAR_BELOW_ZERO,
      loss: { deed: 'sicarius.harm', question: 'damage' },
    },
    core.POW && {
      ...pool('POW', core.POW),
      label: 'Power',
      short: 'POW',
      least: FAR_BELOW_ZERO,
      loss: { deed: 'sicarius.spend', question: 'pow' },
    },
    stats.LU ? { ...pool('LU', stats.LU), label: 'Luck', tone: 'luck' } : undefined,
  ];
  return pools.filter((one) => one !== undefined);
}

/** Only what is out of the ordinary. */
function chipsOf(character: Character): Chip[] {
  const { sheet } = character;
  const { form, shield, meditation } = sheet;
  const { flesh, burn, bone } = woundsOf(sheet);
  const tallies = Object.entries({ 'Flesh wounds': flesh, Burns: burn, 'Broken bones': bone }).map(
    ([label, amount]) => amount > 0 && `${label} ${formatNumber(amount)}`,
  );
  const hindrances = [...conditionOf(character), isAsleep(sheet) && 'Asleep', ...tallies];
  const others = [
    shield && `Shield ${formatNumber(shield.absorbs)}`,
    meditation && `Meditated on ${meditation.field}`,
    form && `${form.name}, ${form.percent}% altered`,
  ];
  return [
    ...compact(hindrances).map((text) => ({ text, bad: true })),
    ...compact(others).map((text) => ({ text })),
  ];
}

export function conditionBlocks(character: Character): Section[] {
  return [
    { title: 'Pools', pools: poolsOf(character) },
    { title: 'Condition', chips: chipsOf(character) },
    inForce(character.sheet.lasting),
  ];
}

export function runesBlock(character: Character): Section {
  const { sheet, stats } = character;
  const runes = RUNES.filter((rune) => levelOf(sheet, rune) > 0);
  const text = runes
    .map((rune) => (sheet.runes?.[rune]?.twisted ? `${rune} (twisted)` : rune))
    .join(', ');
  if (runes.length === 0 || stats.SP === undefined) return { title: 'Runes', text };
  const rank = Math.max(...runes.map((rune) => character.rank(rune).value));
  const { yards } = runeSense.run({ SP: stats.SP, rank });
  return {
    title: 'Runes',
    text: `${text}. Senses occult work within ${formatNumber(yards.value)} yards.`,
  };
}
