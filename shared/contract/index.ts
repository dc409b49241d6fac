import type { z } from 'zod';
import type { appCommands } from './app.ts';
import type { campaignCommands } from './campaign.ts';
import type { entryCommands } from './entries.ts';

/** What can be asked of an open campaign. Each feature's commands.ts adds its own line to this. */
export interface CommandSets {
  campaign: typeof campaignCommands;
  entries: typeof entryCommands;
}

/** The same for what the host answers, with or without a campaign. */
export interface AppCommandSets {
  app: typeof appCommands;
}

/** One object type with the members of all the sets. */
type Merged<Sets> = { [Set in keyof Sets]: (set: Sets[Set]) => void }[keyof Sets] extends (
  all: infer Members,
) => void
  ? Members
  : never;

type All = Merged<CommandSets> & Merged<AppCommandSets>;

export type CampaignCommand = keyof Merged<CommandSets>;
export type AppCommand = keyof Merged<AppCommandSets>;
export type CommandName = keyof All;

export type Input<Name extends CommandName> = z.input<ReturnType<All[Name]['input']>>;
export type Parsed<Name extends CommandName> = z.output<ReturnType<All[Name]['input']>>;
export type Output<Name extends CommandName> = Required<All[Name]>['output'];
export type Writes<Name extends CommandName> = All[Name]['writes'];
