import type { BlockContext, Section } from '#shared/rules/statBlock.ts';
import { mutateChance } from '../formulas/occult.ts';
import { karmDivisor } from '../formulas/spells.ts';
import { leaning, natureOf, occultModifier } from '../sheets/realm.ts';

export function realmBlocks(_sheet: unknown, { level }: BlockContext): Section[] {
  const title = 'What its level means';
  if (level === null)
    return [
      {
        title,
        text: 'With no level set, rolls count it as 0, and it confers no nature or bloodline.',
      },
    ];
  const nature = natureOf(level);
  return [
    {
      title,
      values: [
        { label: 'Leaning', value: leaning(level) },
        {
          label: 'Occult modifier',
          value: { ...occultModifier(level), style: 'signed' },
          note: 'On rolls made here',
        },
        { label: 'Karm divisor', value: karmDivisor(level), note: 'Divides a spell’s POW' },
        {
          label: 'Mutate chance',
          value: mutateChance.run({ birthChaos: level }).chance,
          note: 'For those born today',
        },
        {
          label: 'Natives are barred by',
          value: nature ? `${nature.ward}, as creatures of ${nature.side}` : 'No ward',
        },
      ],
    },
  ];
}
