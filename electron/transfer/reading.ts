import type { Existing, Mapping, MergeChoice } from '#shared/features/transfer/commands.ts';
import { BUILT_IN_KINDS, type Kind, KINDS } from '#shared/model/kinds.ts';
import { isRefused, orRefusal, Refusal } from '#shared/refusal.ts';
import type { Context } from '#electron/core/handler.ts';
import type { ImportBatch } from './batch/batch.ts';
import type { Report } from './report.ts';
import { choiceFor, type Origin, withChoices } from './batch/origin.ts';
import type { Staging } from './staging.ts';
import type { Source } from './source/source.ts';

const SAMPLES = 3;

/** What the reader of each format is given. It reads the campaign, and never writes to it. */
export interface ImportTask extends Pick<Context, 'store' | 'each' | 'progress'>, MergeChoice {
  source: Source;
  staging: Staging;
  report: Report;
  existing: Existing;
  mapping?: string[];
  sameSource?: boolean;
}

/** What the loader is given. Without the source, whose list of files is large. */
export type LoadTask = Omit<ImportTask, 'source'>;

export interface Reading {
  format: string;
  batch: ImportBatch;
  /** What the source holds in a second format. */
  beside?: ImportBatch;
  mapping?: Mapping;
  /** Left out by Arbiter's own exports, whose entries are known by their UUIDs. */
  origin?: Origin;
  /** Faults that another mapping may mend. */
  problems?: string[];
}

/** Puts the name of a file before any refusal that comes of it. */
export function naming<Result>(path: string, work: () => Result): Result {
  const result = orRefusal(work);
  if (!(result instanceof Refusal)) return result;
  throw result.message.startsWith(path) ? result : new Refusal(`${path}: ${result.message}`);
}

type Tried<Value> = [Refusal, null] | [null, Value];

/** For a part that an import can do without: why it was refused, or else its value. */
export function tried<Value>(work: () => Value): Tried<Value> {
  const result = orRefusal(work);
  return result instanceof Refusal ? [result, null] : [null, result];
}

export async function triedAsync<Value>(work: () => Promise<Value>): Promise<Tried<Value>> {
  try {
    return [null, await work()];
  } catch (error) {
    if (isRefused(error)) return [error, null];
    throw error;
  }
}

export interface Grouped {
  /** The folder or type that suggested the kind. */
  group: string;
  draft: { name: string; kind: Kind };
}

/** Gives each group's entries the kind that the user chose for it, now or before, and returns the choice to show. */
export function chooseKinds(
  items: Grouped[],
  chosen: string[] | undefined,
  origin: Origin,
): Mapping {
  const groups = [...Map.groupBy(items, ({ group }) => group)];
  if (chosen && chosen.length !== groups.length)
    throw new Refusal(`The mapping has ${chosen.length} kinds; the source needs ${groups.length}.`);
  if (chosen)
    origin.choices = withChoices(
      origin.choices,
      groups.map(([name, [first]], index) => ({
        name,
        target: chosen[index],
        suggested: first?.draft.kind,
      })),
    );
  const rows = groups.map(([name, members]) => {
    const wanted = choiceFor(origin.choices, name) ?? members[0]?.draft.kind;
    const kind = BUILT_IN_KINDS.find((known) => known === wanted);
    if (!kind) throw new Refusal(`There is no kind named "${wanted}".`);
    for (const { draft } of members) draft.kind = kind;
    const samples = members.slice(0, SAMPLES).map(({ draft }) => draft.name);
    return { name, target: kind, samples };
  });
  const targets = BUILT_IN_KINDS.map((value) => ({ value, label: KINDS[value].name }));
  return { of: 'Folder or type', rows, targets };
}
