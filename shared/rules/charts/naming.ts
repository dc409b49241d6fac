import type { Chart } from '../chart.ts';

export const systemOf = (chart: Chart): string => chart.id.slice(0, chart.id.indexOf('.'));

/** A place in a sheet that holds the name of a row. */
interface Mention {
  name: string;
  rename(to: string): void;
}

function keyMentions(holder: Record<string, unknown>, template: string): Mention[] {
  const [prefix = ''] = template.split('{}');
  return Object.keys(holder)
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({
      name: key.slice(prefix.length),
      rename(to) {
        // What the sheet already has under the new name stays, and the old name still works.
        if (Object.hasOwn(holder, prefix + to)) return;
        holder[prefix + to] = holder[key];
        delete holder[key];
      },
    }));
}

/** Follows the path of a `Naming` through a sheet. */
export function mentionsAt(data: unknown, path: string[]): Mention[] {
  const [step, ...rest] = path;
  if (step === undefined || typeof data !== 'object' || data === null) return [];
  const holder = data as Record<string, unknown>;
  if (step.includes('{}')) return keyMentions(holder, step);
  return (step === '*' ? Object.keys(holder) : [step]).flatMap((key) => {
    const name = holder[key];
    if (rest.length > 0) return mentionsAt(name, rest);
    if (typeof name !== 'string' || name === '') return [];
    return { name, rename: (to: string) => void (holder[key] = to) };
  });
}
