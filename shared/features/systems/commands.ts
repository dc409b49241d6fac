import { z } from 'zod';
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import { rowId } from '#shared/values.ts';
import { nothing, reads, writes } from '#shared/contract/command.ts';

const sheet = z.strictObject({ id: rowId, system: z.string() });

export const systemCommands = {
  /** The ids of the rule systems that are on. */
  'system.list': reads<string[]>()(nothing),
  /** Their words for what the core stores, such as a realm's level. */
  'system.vocabulary': reads<Vocabulary>()(nothing),
  'system.switch': writes()(() => z.strictObject({ id: z.string(), on: z.boolean() })),
  'system.addSheet': writes()(() => sheet),
  'system.removeSheet': writes()(() => sheet),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    systems: typeof systemCommands;
  }
}
