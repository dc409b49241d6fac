import { posix } from 'node:path';

/** One file's import of another, both as paths from the project's root. */
export interface Import {
  from: string;
  to: string;
}

const FEATURE = /^((?:electron|renderer)\/features\/\w+)\//;
const GAME = /^(?:shared\/rules|renderer)\/systems\/(\w+)\//;
const ANY_FEATURE = /^\w+\/features\//;
const CORE =
  /^(shared\/(?!features\/|rules\/systems\/)|electron\/core\/|renderer\/(core|ui|shell)\/)/;
const SYSTEM_REGISTRY = /^(shared\/rules|renderer)\/systems\/registry\.ts$/;

/** The sample campaign is written for the games that come with Arbiter. */
const SAMPLE = /^electron\/sample\//;

function faultOf({ from, to }: Import): string | undefined {
  if (CORE.test(from) && ANY_FEATURE.test(to)) return 'the core knows no feature';

  const game = GAME.exec(to)?.[1];
  const mayKnowGames = SYSTEM_REGISTRY.test(from) || SAMPLE.test(from);
  if (game && game !== GAME.exec(from)?.[1] && !mayKnowGames)
    return 'only its own folders and the registries know a game';

  const feature = FEATURE.exec(to)?.[1];
  if (!feature || from.startsWith(`${feature}/`)) return undefined;
  const door = from === `${posix.dirname(feature)}/registry.ts` ? 'feature.ts' : 'index.ts';
  return to === `${feature}/${door}` ? undefined : `a feature is used through its ${door}`;
}

/** The two folders with one parent that an import runs between, if it leaves its own. */
function siblingsOf({ from, to }: Import): [string, string] | undefined {
  const [source, target] = [from.split('/').slice(0, -1), to.split('/').slice(0, -1)];
  const fork = source.findIndex((name, depth) => name !== target[depth]);
  if (fork < 0 || fork >= target.length) return undefined;
  return [source.slice(0, fork + 1).join('/'), target.slice(0, fork + 1).join('/')];
}

/** For each pair of folders on a circle, the shortest such circle and an import for each of its steps. */
function circles(imports: Import[]): string[] {
  const uses = new Map<string, Map<string, Import[]>>();
  for (const each of imports) {
    const [source, target] = siblingsOf(each) ?? [];
    if (!source || !target) continue;
    const targets = uses.get(source) ?? new Map<string, Import[]>();
    uses.set(source, targets.set(target, [...(targets.get(target) ?? []), each]));
  }

  const found = new Map<string, string>();
  for (const start of uses.keys()) {
    // A Map's loop also visits what is added during it, which makes this a breadth-first search.
    const ways = new Map([[start, [] as Import[][]]]);
    for (const [folder, way] of ways) {
      for (const [next, step] of uses.get(folder) ?? []) {
        const steps = [...way, step];
        if (!ways.has(next)) ways.set(next, steps);
        if (next !== start) continue;
        const lines = steps.map(([first, ...more]) => {
          return `\n  ${first?.from} imports ${first?.to} (and ${more.length} more)`;
        });
        found.set(lines.toSorted().join(), `These folders import each other:${lines.join('')}`);
      }
    }
  }
  return [...found.values()];
}

/** How these imports break the layout that docs/contributing/architecture.md describes. */
export function layerFaults(imports: Import[]): string[] {
  const faults = imports.flatMap((each) => {
    const fault = faultOf(each);
    return fault ? `${each.from} imports ${each.to}, but ${fault}.` : [];
  });
  return [...faults, ...circles(imports)];
}
