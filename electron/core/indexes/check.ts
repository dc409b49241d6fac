import type { Output } from '#shared/contract/index.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { countOf } from '#shared/text/numbers.ts';
import { damageIn } from '../file/connect.ts';
import type { Context } from '../handler.ts';
import { valuesAreSound } from './values.ts';
import { wordsAreSound } from './words.ts';

export function checkCampaign(context: Context): Output<'campaign.check'> {
  const { store } = context;
  // A read that misses a rule system starts again.
  allSystems();
  const damage = damageIn(store);
  const dangling = damage.length > 0 ? 0 : store.count('pragma_foreign_key_check');
  if (dangling > 0) damage.push(`${countOf(dangling, 'row points', 'rows point')} at nothing`);
  if (damage.length > 0) return { damage, stale: [] };

  const ids = store.values<number>('SELECT id FROM entries WHERE trashed_at IS NULL ORDER BY id');
  const indexes = [
    { name: 'search', isSound: wordsAreSound },
    { name: 'table', isSound: valuesAreSound },
    ...context.features.flatMap(({ index }) => index ?? []),
  ];
  const stale = indexes.filter(({ isSound }) => !isSound(context, ids));
  return { damage, stale: stale.map(({ name }) => name) };
}
