import { range, sortBy, uniq } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { Band, BandRelation } from '#shared/features/npcs/commands.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { leaningOf, type Person } from '#shared/rules/generator.ts';
import { BAND_PLANS, type BandPlan, type Post } from './bandPlans.ts';
import type { Locals } from './locals.ts';
import { WANTS } from './traits.ts';

const FEELINGS: Omit<BandRelation, 'from' | 'to'>[] = [
  { type: 'rival of', attitude: 'hostile' },
  { type: 'friend of', attitude: 'friendly' },
  { type: 'fears', attitude: 'wary' },
  { type: 'owes' },
  { type: 'spies on', attitude: 'wary' },
  { type: 'protects', attitude: 'devoted' },
];

/** Highest rank first. */
function postsOf({ posts, first, rest }: BandPlan, size: number): Post[] {
  const ranks = range(size).map((n) => first[n] ?? rest[(n - first.length) % rest.length]);
  return posts.flatMap((post) => ranks.filter((rank) => rank === post.rank).map(() => post));
}

/** The ties of rank, shared evenly among its holders, and a private feeling for every second member. */
function relationsAmong(dice: Dice, posts: Post[]): BandRelation[] {
  const places = range(posts.length);
  const relations = posts.flatMap(({ ties }, from) =>
    Object.entries(ties).flatMap(([rank, type]): BandRelation[] => {
      const holders = places.filter((place) => posts[place]?.rank === rank);
      const to = holders[from % holders.length];
      return to === undefined ? [] : [{ from, to, type }];
    }),
  );
  for (const from of places.filter((place) => place % 2 === 1)) {
    const known = relations.flatMap((tie) =>
      tie.from === from || tie.to === from ? [tie.from, tie.to] : [],
    );
    const strangers = places.filter((place) => place !== from && !known.includes(place));
    if (strangers.length > 0)
      relations.push({ from, to: dice.pick(strangers), ...dice.pick(FEELINGS) });
  }
  return relations;
}

export function rollBand(
  { generator, setting, inForce }: Locals,
  { type, size, seed }: Parsed<'band.preview'>,
): { band: Band; people: Person[] } {
  const [dice, plan, leaning] = [new Dice(seed), BAND_PLANS[type], leaningOf(setting)];
  const posts = postsOf(plan, size);
  const people = generator.people(dice.roll(2 ** 31), setting, posts);
  const shuffled = (items: string[]): string[] =>
    sortBy(
      items.map((item) => ({ item, lot: dice.roll(1e6) })),
      ['lot'],
    ).map(({ item }) => item);
  const wants = [...shuffled(plan.wants), ...shuffled(WANTS)];
  const familyName = people[0]?.name.split(' ').at(-1) ?? '';
  const band = {
    name: dice.pick(plan.names[leaning]).replace('{}', familyName),
    wants: dice.pick(plan.aims[leaning]),
    ranks: uniq(posts.map(({ rank }) => rank)),
    members: people.map(({ name, age, sheet, spells }, place) => ({
      name,
      age,
      rank: posts[place]?.rank ?? '',
      about: inForce ? generator.describe(sheet) : '',
      wants: wants[place % wants.length] ?? '',
      spells: inForce ? spells : [],
    })),
    relations: relationsAmong(dice, posts),
  };
  return { band, people };
}
