import { compact, range, sumBy } from 'es-toolkit';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { craftingDc, craftingLevel } from '../artifacts/methods.ts';
import {
  capacity,
  finalPresence,
  levelOnePp,
  presenceOf,
  rankOf,
  zeonCost,
} from '../artifacts/powers.ts';
import { isTooFine, TOO_FINE, tattooDifficulty } from '../artifacts/tattoos.ts';
import type { Artifact, ItemSheet } from './sheet.ts';

const CRUDE_INK = 10;

export const powersOf = (artifact: Artifact): Artifact['powers'][string][] =>
  inOrder(artifact.powers).map(([, power]) => power);

export const rankName = (artifact: Artifact): string =>
  artifact.rank ?? rankOf(powersOf(artifact)).value;

function vesselOf(sheet: ItemSheet): Parameters<typeof capacity.run>[0] {
  const { basePresence, quality, artifact } = sheet;
  return {
    basePresence: Math.max(0, basePresence - (artifact?.tattoo?.sleightOfHand ? CRUDE_INK : 0)),
    forgedQuality: Math.max(0, quality),
    fromScratch: artifact?.fromScratch ?? false,
  };
}

function presenceWith(sheet: ItemSheet, artifact?: Artifact): Figure {
  return finalPresence.run({
    ...vesselOf(sheet),
    enchantedQuality: artifact?.enchantedQuality ?? 0,
    powerPresence: [artifact ? presenceOf(powersOf(artifact)).value : 0],
  }).final;
}

/** A design adds nothing until it is made. */
export const presenceNow = (sheet: ItemSheet): Figure =>
  sheet.artifact?.made
    ? presenceWith(sheet, sheet.artifact)
    : presenceWith({ ...sheet, artifact: undefined });

export function artifactFigures(
  sheet: ItemSheet,
  artifact: Artifact,
): Record<'pp' | 'capacity' | 'used' | 'final' | 'dc', Figure> & { inkDc?: Figure } {
  const powers = powersOf(artifact);
  return {
    pp: levelOnePp(powers),
    capacity: capacity.run(vesselOf(sheet)).capacity,
    used: presenceOf(powers),
    final: presenceWith(sheet, artifact),
    dc: craftingDc(artifact.method, powers, artifact.hostility),
    ...(artifact.tattoo && { inkDc: tattooDifficulty.run(artifact.tattoo).dc }),
  };
}

export interface Fuel {
  lots: { level: number; soul: boolean; pp: number }[];
  zeon: Figure;
  figures: Figure[];
}

/** What the ritual uses up. */
export function fuelOf(artifact: Artifact): Fuel {
  const { method, tattoo, runestone } = artifact;
  const multiple = tattoo ? (tattoo.worksCovered ? 3 : 2) : 1;
  const soul = method === 'animism';
  const paid = method === 'runes' && !runestone ? [] : powersOf(artifact);
  const fromZeon = paid.filter((power) => power.zeon && !soul);
  const lots = range(1, 6).flatMap((level) => {
    const own = paid.filter((power) => power.level === level && !fromZeon.includes(power));
    const pp = multiple * sumBy(own, (power) => power.pp);
    return pp > 0 ? { level, soul, pp } : [];
  });
  const zeon = sumOf(
    'Zeon',
    'The PP, and the burn that raises their level',
    fromZeon.map(({ name, pp, level }) => ({
      label: name,
      value: zeonCost.run({ pp: multiple * pp, level, ma: 0 }).total.value,
    })),
  );
  const figures = lots.map(({ level, pp }) => {
    const terms = { PP: pp / multiple, ...(tattoo && { 'Multiple for a tattoo': multiple }) };
    const label = `Level ${level} ${soul ? 'souls' : 'materials'}`;
    return figure(label, pp, 'The PP of the powers of this level', terms);
  });
  return { lots, zeon, figures: zeon.value > 0 ? [...figures, zeon] : figures };
}

export const greatPowers = (artifact: Artifact): number =>
  powersOf(artifact).filter(({ level }) => level === 5).length;

export function artifactWarnings(sheet: ItemSheet): string[] {
  const { artifact } = sheet;
  if (!artifact) return [];
  const { used, capacity: room } = artifactFigures(sheet, artifact);
  const powers = powersOf(artifact);
  const { method, runestone, tattoo, made } = artifact;
  return compact([
    used.value > room.value &&
      `The powers need Presence ${used.value}, and it holds ${room.value}.`,
    !made &&
      craftingLevel(powers) > 5 &&
      'So many powers would lift the level past 5; the DC stops there.',
    !made &&
      greatPowers(artifact) > 3 &&
      'More than three level 5 powers need a maker of Gnosis over 35.',
    method === 'animism' &&
      powers.some(({ zeon }) => zeon) &&
      'Animism runs on souls alone, never on Zeon.',
    runestone && method !== 'runes' && 'A runestone is made by Runes.',
    runestone && powers.length > 1 && 'A runestone holds one power.',
    tattoo !== undefined && isTooFine(tattoo) && TOO_FINE,
    sheet.demonic !== undefined && 'A demonic item takes no further powers.',
  ]);
}
