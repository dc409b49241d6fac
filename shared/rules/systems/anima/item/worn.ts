// What depends on whoever holds an item, and on what else they hold.
import { intersection } from 'es-toolkit';
import { namesIn } from '#shared/rules/sheetParts.ts';
import { belongings, holderOf } from '#shared/rules/world/holding.ts';
import type { Scene } from '#shared/rules/world/questions.ts';
import { crowding } from '../artifacts/tattoos.ts';
import { exoWarnings, fusionWarnings } from './gear.ts';
import type { Artifact } from './sheet.ts';
import { characterOf, itemOf } from './inWorld.ts';

function tattooWarnings(tattoo: Artifact, others: Artifact[]): string[] {
  const repeated = intersection(
    namesIn(tattoo.powers),
    namesIn(...others.map(({ powers }) => powers)),
  );
  return [
    ...crowding([...others, tattoo].flatMap((worn) => worn.tattoo ?? [])),
    ...repeated.map((name) => `Another tattoo gives ${name}, and tattoos never stack.`),
  ];
}

/** The item counts as worn already, so that a ritual can warn beforehand. */
export function wornWarnings(scene: Scene): string[] {
  const { world, actor } = scene;
  const holder = holderOf(scene);
  if (!holder) return [];
  const { artifact, exo } = itemOf(world, actor);
  const others = belongings(world, holder)
    .filter(({ id }) => id !== actor.id)
    .map((item) => itemOf(world, item));
  const inked = others.flatMap(({ artifact: other }) => (other?.made && other.tattoo ? other : []));
  const bound = others.flatMap((other) => (other.exo?.boundAt === undefined ? [] : other.exo));
  const { level } = characterOf(world, holder);
  return [
    ...(artifact?.tattoo ? tattooWarnings(artifact, inked) : []),
    ...(exo ? [...exoWarnings(exo, level), ...fusionWarnings([...bound, exo], level)] : []),
  ];
}
