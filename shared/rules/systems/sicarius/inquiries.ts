import { z } from 'zod';
import { refusalOf } from '#shared/refusal.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Inquiry } from '#shared/rules/world/inquiry.ts';
import type { EntryDraft, Named } from '#shared/model/entry.ts';
import { keysOf, seed } from '#shared/values.ts';
import { itemDraft } from './library/item.ts';
import { generateTreasure, type Hoard, HOARDS } from './library/treasure.ts';
import { whyNotCast } from './spell/cast.ts';
import {
  grimoireWith,
  type Knowledge,
  knowledgeOf,
  requireArt,
  spellOf,
  spellsOf,
} from './spell/caster.ts';
import { castingChance } from './spell/casting.ts';
import { costOf, foundationOf } from './sheets/spell.ts';
import { Actor } from './play/actor.ts';
import { BLOOD_RUNES, type Bloodline, bloodline } from './play/bloodline.ts';

const nothing = z.strictObject({});

export interface KnownSpell extends Named {
  knowledge: Knowledge;
  /** For a shelved spell: whether a grimoire with it is at hand. */
  atHand: boolean;
  /** Why it cannot be cast now or, if it is not in memory, be read or studied. */
  obstacle?: string;
  pow: Figure;
  /** At Link 100, fully prepared. A spell that cannot be cast has none. */
  chance?: Figure;
}

export const knownSpells: Inquiry<object, KnownSpell[]> = {
  id: 'sicarius.knownSpells',
  input: nothing,
  answer(scene) {
    const [actor, { world }] = [Actor.in(scene), scene];
    const preparation = actor.character.stats.RE;
    return spellsOf(actor, 'memorised', 'shelved', 'learning').map((entry) => {
      const spell = spellOf(world, entry);
      const { id, name, design } = spell;
      const uncastable = whyNotCast(actor, spell);
      const knowledge = knowledgeOf(actor, id) as Knowledge;
      const foundation = foundationOf(design, world.charts).points.value;
      return {
        id,
        name,
        knowledge,
        atHand: knowledge === 'shelved' && !!grimoireWith(actor, id),
        obstacle:
          knowledge === 'memorised'
            ? uncastable
            : refusalOf(() => requireArt(actor.ready(), design)),
        pow: costOf(design, world.charts).pow,
        chance:
          uncastable || preparation === undefined
            ? undefined
            : castingChance(actor, design, { link: 100, foundation, preparation }).chance,
      };
    });
  },
};

export const bloodlines: Inquiry<object, Bloodline[]> = {
  id: 'sicarius.bloodlines',
  input: nothing,
  answer: ({ world, actor }) => BLOOD_RUNES.map((rune) => bloodline(world, actor, rune)),
};

/** What `entry.create` takes to put the finds in the entry that is asked about. */
export const treasure: Inquiry<{ hoard: Hoard; seed: number }, { entries: EntryDraft[] }> = {
  id: 'sicarius.treasure',
  input: z.strictObject({ hoard: z.enum(keysOf(HOARDS)).default('A strongbox'), seed }),
  answer({ world, actor }, given) {
    const [level, techLevel] = [
      world.level(actor.id),
      world.find(actor.realmId)?.details.techLevel,
    ];
    const finds = generateTreasure({ ...given, level, techLevel }, world.charts);
    return { entries: finds.map((find) => ({ ...itemDraft(find), placeId: actor.id })) };
  },
};
