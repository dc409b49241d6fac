// What each type of band is made of. In a name or a want, `low` suits Order and `high` suits Chaos.
import type { BandType } from '#shared/features/npcs/model.ts';
import type { Leaning, Role } from '#shared/rules/generator.ts';

export interface Post extends Role {
  rank: string;
  /** Relations to a holder of other ranks: the type, by that rank. */
  ties: Record<string, string>;
}

export interface BandPlan {
  /** Highest first. */
  posts: Post[];
  /** The ranks of the first members, and then those that repeat for the rest. */
  first: string[];
  rest: string[];
  /** `{}` stands for the leader's family name. */
  names: Record<Leaning, string[]>;
  aims: Record<Leaning, string[]>;
  wants: string[];
}

function post(
  rank: string,
  trade: Role['trade'],
  standing: Role['standing'],
  [youngest, oldest]: [number, number],
  ties: Post['ties'] = {},
): Post {
  return { rank, trade, standing, youngest, oldest, ties };
}

const household: BandPlan = {
  posts: [
    { ...post('Head', 'leader', 'high', [46, 62]), kin: true },
    { ...post('Consort', 'commoner', 'middle', [46, 60], { Head: 'partner' }), kin: true },
    {
      ...post('Child', 'leader', 'low', [16, 26], { Head: 'parent', Consort: 'parent' }),
      kin: true,
    },
    post('Steward', 'commoner', 'middle', [35, 70], { Head: 'serves' }),
    post('Tutor', 'mage', 'middle', [30, 70], { Child: 'mentor of' }),
    post('Guard', 'soldier', 'middle', [20, 45], { Head: 'protects' }),
    post('Servant', 'commoner', 'low', [16, 60], { Steward: 'serves' }),
  ],
  first: ['Head', 'Consort', 'Child', 'Steward', 'Child', 'Servant', 'Guard', 'Tutor', 'Child'],
  rest: ['Servant', 'Servant', 'Guard'],
  names: {
    low: ['The Line of {}', 'House {}'],
    mild: ['House {}', 'The {} Household'],
    high: ['The {} Brood', 'Clan {}'],
  },
  aims: {
    low: ['To have a blot struck from the family register', 'A seat on the bench of magistrates'],
    mild: ['A marriage that will clear the debts', 'To get back the land that was mortgaged'],
    high: ['To keep the house the same shape until spring', 'To hide what the youngest turns into'],
  },
  wants: [
    'To see the will before it is read',
    'To marry someone that the house would never accept',
    'The key to the room that is always locked',
    'To put back the silver before it is counted',
    'A place at the high table',
    'To learn who writes the unsigned letters',
    'To keep the old nurse from talking',
    'Three years of unpaid allowance',
    'To sell the house from under everyone',
    'To be thanked, just once',
  ],
};

const garrison: BandPlan = {
  posts: [
    post('Captain', 'leader', 'high', [35, 55]),
    post('Lieutenant', 'soldier', 'high', [26, 45], { Captain: 'serves' }),
    post('Chaplain', 'priest', 'middle', [30, 65], { Captain: 'advises' }),
    post('Sergeant', 'soldier', 'middle', [28, 50], { Captain: 'serves' }),
    post('Scout', 'scout', 'middle', [18, 40], { Captain: 'serves' }),
    post('Soldier', 'soldier', 'low', [18, 35], { Sergeant: 'serves' }),
  ],
  first: [
    'Captain',
    'Sergeant',
    'Soldier',
    'Soldier',
    'Scout',
    'Lieutenant',
    'Soldier',
    'Chaplain',
  ],
  rest: ['Soldier', 'Soldier', 'Soldier', 'Sergeant', 'Soldier', 'Soldier', 'Soldier', 'Scout'],
  names: {
    low: ['The Ninth Cohort', 'The Meridian Guard', 'The Wardens of the Line', '{}’s Century'],
    mild: ['{}’s Company', 'The Bridge Watch', 'The Grey Lances', 'The North Gate Guard'],
    high: ['{}’s Howlers', 'The Tattered Banner', 'The Riftwatch', 'The Last Muster'],
  },
  aims: {
    low: ['To pass the inspection without a fault', 'To catch whoever is forging the passes'],
    mild: ['The pay chest, now two months late', 'To hold the road until relief comes'],
    high: ['To find the patrol that keeps coming back', 'To hold a wall that moves each night'],
  },
  wants: [
    'A posting anywhere else',
    'The promotion that went to another',
    'To hide who slept on watch that night',
    'To go on selling the stores unnoticed',
    'One real battle',
    'Leave to visit a child never yet seen',
    'To desert, and not alone',
    'To clear a dead friend’s name',
    'To get the recruits home alive',
    'Dry boots, at any price',
  ],
};

const cult: BandPlan = {
  posts: [
    post('Hierophant', 'priest', 'high', [45, 75]),
    post('Adept', 'mage', 'middle', [28, 60], { Hierophant: 'serves' }),
    post('Enforcer', 'soldier', 'middle', [22, 45], { Hierophant: 'protects' }),
    post('Acolyte', 'priest', 'low', [18, 35], { Adept: 'serves' }),
    post('Initiate', 'commoner', 'low', [16, 60], { Acolyte: 'follows' }),
  ],
  first: ['Hierophant', 'Adept', 'Acolyte', 'Initiate', 'Enforcer'],
  rest: ['Initiate', 'Initiate', 'Acolyte', 'Initiate', 'Adept', 'Initiate', 'Enforcer'],
  names: {
    low: ['The Perfect Angle', 'The Keepers of the Still Hour', 'The Final Sum', 'The Unbent'],
    mild: ['The Ninth Candle', 'The Friends of the Well', 'The Quiet Table', 'The Heirs of {}'],
    high: ['The Open Mouth', 'The Choir of Unmaking', 'The Shed Skin', 'The Thousand Doors'],
  },
  aims: {
    low: ['To stop every clock at one instant', 'To root out all who were born in Chaos'],
    mild: ['To wake what sleeps under the well', 'To put one of their own beside the throne'],
    high: ['To open a door that cannot be shut', 'To find a body fit for their god'],
  },
  wants: [
    'To be told the next secret',
    'A way out that spares the family',
    'To speak once more with someone dead',
    'Proof that the miracle was real',
    'To be the one who is chosen',
    'Not to be the one who is chosen',
    'To get the next report to the magistrate',
    'A convert of high birth',
    'To lead, when the prophecy fails',
    'The money in the offering chest',
  ],
};

export const BAND_PLANS: Record<BandType, BandPlan> = { household, garrison, cult };
