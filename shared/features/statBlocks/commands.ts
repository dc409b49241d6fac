import { z } from 'zod';
import { reads } from '#shared/contract/command.ts';
import type { Section } from '#shared/rules/statBlock.ts';
import { rowId } from '#shared/values.ts';

export interface StatBlock {
  system: string;
  /** The name of the rule system. */
  name: string;
  /** None for a sheet that nobody has filled in. */
  sections: Section[];
  /** The realm where the entry stands, if the system does not hold there. */
  strangerIn?: string;
  /** The entry's notes draw the same creature, as those from a vault do. */
  isWritten?: boolean;
}

export const statBlockCommands = {
  /** One for each sheet of the entry, and for a realm one for each system that holds there. */
  'statBlock.list': reads<StatBlock[]>()(() =>
    z.strictObject({ id: rowId, vitals: z.boolean().optional() }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    statBlocks: typeof statBlockCommands;
  }
}
