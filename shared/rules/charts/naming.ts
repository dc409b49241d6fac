import type { Chart } from '../chart.ts';

export const systemOf = (chart: Chart): string => chart.id.slice(0, chart.id.indexOf('.'));

/** A place in a sheet that holds the name of a row. */
export interface Mention {
  name: string;
  path: string[];
  /** The name is a key there, and the sheet may have keys that no chart lists. */
  isKey: boolean;
  rename(to: string): void;
}

function keyMentions(holder: Record<string, unknown>, template: string, at: string[]): Mention[] {
  const [prefix = ''] = template.split('{}');
  return Object.keys(holder)
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({
      name: key.slice(prefix.length),
      path: [...at, key],
      isKey: true,
      rename(to) {
        // What the sheet already has under the new name stays, and the old name still works.
        if (Object.hasOwn(holder, prefix + to)) return;
        holder[prefix + to] = holder[key];
        delete holder[key];
      },
    }));
}

/** Follows the path of a `Naming` through a sheet. */
export function mentionsAt(data: unknown, path: string[], at: string[] = []): Mention[] {
  const [step, ...rest] = path;
  if (step === undefined || typeof data !== 'object' || data === null) return [];
  const holder = data as Record<string, unknown>;
  if (step.includes('{}')) return keyMentions(holder, step, at);
  return (step === '*' ? Object.keys(holder) : [step]).flatMap((key) => {
    const [name, here] = [holder[key], [...at, key]];
    if (rest.length > 0) return mentionsAt(name, rest, here);
    if (typeof name !== 'string' || name === '') return [];
    return { name, path: here, isKey: false, rename: (to: string) => void (holder[key] = to) };
  });
}
