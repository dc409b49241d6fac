import { byId, reads, writes } from '#shared/contract/command.ts';

export const versionCommands = {
  /** Earlier texts of an entry, newest first, each with the real time at which it was replaced. */
  'version.list': reads<{ id: number; at: number; length: number }[]>()(byId),
  'version.get': reads<string>()(byId),
  'version.restore': writes()(byId),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    versions: typeof versionCommands;
  }
}
