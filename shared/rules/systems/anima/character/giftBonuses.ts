// The gifts of Elan that always add to a number. Those that wait on a moment or a choice do not.
import type { Charts } from '#shared/rules/chart.ts';
import { formatSigned } from '#shared/text/numbers.ts';
import { giftChart } from '../charts/elan.ts';
import type { CharacterSheet } from './sheet.ts';
import { type Devotion, giftsHeld } from './traits.ts';

type Bonuses = (elan: number) => [to: string, amount: number][];

const oneForEach =
  (points: number) =>
  (...names: string[]): Bonuses =>
  (elan) =>
    names.map((name) => [name, Math.floor(elan / points)]);
const [quarter, half, whole, twice] = [
  oneForEach(4),
  oneForEach(2),
  oneForEach(1),
  oneForEach(0.5),
];
const might: Bonuses = (elan) => [
  ...quarter('Attack', 'Defence')(elan),
  ...whole('Life Points')(elan),
];

const BONUSES: Record<string, Bonuses> = {
  'Move in Shadows': whole('Hide', 'Stealth'),
  Imperturbability: half('Psychic Resistance'),
  'Half-Light Diplomacy': whole('Persuasion'),
  'Iron Will': whole('Composure'),
  'Unbreakable Body': whole('Withstand Pain', 'Feats of Strength'),
  'Heart of Steel': half('Physical Resistance', 'Psychic Resistance'),
  'Evaluate Things': whole('Appraisal', 'Magic Appraisal'),
  Remember: whole('Memorize', 'History'),
  'Accelerated Reaction': half('Initiative'),
  'Speed-Up': () => [['Movement', 1]],
  'Slowed Metabolism': () => [
    ['Venom Resistance', 20],
    ['Disease Resistance', 20],
  ],
  'Matter in the Hands': whole('Forging'),
  'Matter in the Mind': whole('Sciences'),
  'Silent Shadow of Death': whole('Hide', 'Stealth'),
  'Cold Eyes of the Reaper': whole('Composure', 'Notice'),
  'Varja’s Power': might,
  'Tsukiyomi’s Seduction': whole('Persuasion', 'Style'),
  'Forbidden Power': might,
  'Uruz’s Knowledge': whole('Perceptive skills'),
  'Kenaz’s Shield': half('Resistances'),
  'Eihwaz’s Knowledge': whole('Animals', 'Herbal Lore'),
  'Ehwaz’s Saddle': whole('Ride', 'Animals'),
  'Helion’s Silence': whole('Hide', 'Stealth'),
  'Skule’s Orders': half('Control'),
  'Shoteth’s Darkness': whole('Intimidation', 'Persuasion'),
  'Harekrate’s Teachings': half('History', 'Occult'),
  'Knowledge of the Nexus': whole('Animals', 'Herbal Lore', 'Occult'),
  Gatekeeper: half('Summon', 'Banish', 'Magic Appraisal'),
  'Creature Master': half('Control', 'Bind', 'Composure'),
  'Nexus Charge': oneForEach(20)('Ki accumulations'),
  'Relentless Physique': oneForEach(10)('Fatigue'),
  'Control over Life': half('Disease Resistance', 'Venom Resistance'),
  'Devah’s Life Avatar': twice('Life Points'),
  'Knowledge of the Ascended': whole('History', 'Occult'),
  'A Material World': whole('Sciences', 'Appraisal'),
  'Unyielding in the Face of God': half('Physical resistances'),
  'The Will to Defy God': half('Magic Resistance', 'Psychic Resistance'),
  'The Secrets of Madness': whole('Intimidation', 'Occult'),
  'The Vessel of Plague': half('Disease Resistance'),
  'Unending Horror': oneForEach(20)('Regeneration'),
};

const bonusesOf = (gift: string, { score }: Devotion, charts: Charts): ReturnType<Bonuses> =>
  BONUSES[charts.baseOf(giftChart, gift) ?? '']?.(score) ?? [];

export function giftBonuses(
  sheet: CharacterSheet,
  charts: Charts,
): { gift: string; to: string; amount: number }[] {
  return Object.values(sheet.elan).flatMap((devotion) =>
    giftsHeld(sheet, devotion, charts).flatMap((gift) =>
      bonusesOf(gift, devotion, charts).map(([to, amount]) => ({ gift, to, amount })),
    ),
  );
}

/** Such as "Iron Will (Composure +30), Strong Oaths". */
export function giftsInWords(sheet: CharacterSheet, devotion: Devotion, charts: Charts): string {
  const named = giftsHeld(sheet, devotion, charts).map((gift) => {
    const adds = bonusesOf(gift, devotion, charts).map(([to, by]) => `${to} ${formatSigned(by)}`);
    return adds.length > 0 ? `${gift} (${adds.join(', ')})` : gift;
  });
  return named.join(', ');
}
