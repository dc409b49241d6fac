import type { Audit, Finding } from '#shared/rules/audit.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { belongings } from '#shared/rules/world/holding.ts';
import type { Scene } from '#shared/rules/world/questions.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { limitOn } from '../character/character.ts';
import { needsUpkeep } from './clock.ts';
import { webWarnings, withMakerNamed } from './forge.ts';
import { itemSheet, type ItemSheet, type Web, websOf } from '../sheets/item.ts';
import { Actor, SICARIUS } from '../play/actor.ts';

function webFindings(web: Web, sheet: ItemSheet, charts: Charts, holderId?: number): Finding[] {
  return webWarnings(web, sheet, charts, holderId).map((warning) => ({
    check: 'Webs that break the rules',
    text: `${web.name}: ${warning}`,
  }));
}

/** Those that a maker carries, as the id of the item and the key of the Web, and how many they can keep. */
export function personalWebsOf(world: World, maker: WorldEntry): { hung: string[]; limit: number } {
  const hung = belongings(world, maker).flatMap(({ id }) =>
    websOf(world.sheet(id, SICARIUS, itemSheet))
      .filter(([, web]) => needsUpkeep(web) && web.maker?.id === maker.id)
      .map(([key]) => `${id} ${key}`),
  );
  const limit = limitOn(new Actor(world, maker).sheet, 'personalWebs');
  return { hung, limit: limit?.value ?? Infinity };
}

/** Reports a personal Web only if it comes after all that its maker can keep. */
function excessFinding(
  { world, actor: item }: Scene,
  maker: WorldEntry,
  key: string,
  web: Web,
): Finding[] {
  const { hung, limit } = personalWebsOf(world, maker);
  const number = hung.indexOf(`${item.id} ${key}`) + 1;
  if (number <= limit) return [];
  return [
    {
      check: 'Too many hung spells',
      text: `${web.name} is personal Web number ${number} of ${maker.name}, who can keep ${limit}.`,
      fix: { label: 'Let it lapse', patch: { webs: { [key]: { state: 'lost' } } } },
    },
  ];
}

function personalFindings(sheet: ItemSheet, scene: Scene): Finding[] {
  const { world, actor: item } = scene;
  return websOf(sheet).flatMap(([key, web]) => {
    if (!needsUpkeep(web)) return [];
    const maker = world.find(web.maker?.id);
    const holder = maker && belongings(world, maker).includes(item) ? maker : undefined;
    return [
      ...webFindings(withMakerNamed(web, maker), sheet, world.charts, holder?.id),
      ...(holder ? excessFinding(scene, holder, key, web) : []),
    ];
  });
}

/** What is wrong with a personal Web depends on who holds it. One that is not in use is not checked. */
export const itemAudit: Audit<ItemSheet> = {
  check: (sheet, charts) =>
    websOf(sheet).flatMap(([, web]) =>
      web.type === 'personal' || web.state ? [] : webFindings(web, sheet, charts),
    ),
  inWorld: {
    applies: (sheet) => Object.values(sheet.webs).some(needsUpkeep),
    check: personalFindings,
  },
};
