import type { z } from 'zod';
import type { appCommands } from './app.ts';
import { campaignCommands } from './campaign.ts';
import { entryCommands } from './entries.ts';
import { timeCommands } from './time.ts';
import { mapCommands } from './maps.ts';
import { rollCommands } from './rolls.ts';
import { tieCommands } from './ties.ts';
import { plotCommands } from './plots.ts';
import { playerCommands } from './players.ts';
import { writingCommands } from './writing.ts';
import { realmCommands } from './realms.ts';
import { tableCommands } from './tables.ts';
import { transferCommands } from './transfer.ts';
import { encounterCommands } from './encounters.ts';
import { stageCommands } from './stage.ts';
import { systemCommands } from './systems.ts';
import { houseCommands } from './house.ts';
import { worldCommands } from './world.ts';

/** Everything that can be asked of an open campaign. */
export const commands = {
  ...campaignCommands,
  ...entryCommands,
  ...timeCommands,
  ...mapCommands,
  ...rollCommands,
  ...tieCommands,
  ...plotCommands,
  ...playerCommands,
  ...writingCommands,
  ...realmCommands,
  ...tableCommands,
  ...encounterCommands,
  ...stageCommands,
  ...systemCommands,
  ...houseCommands,
  ...worldCommands,
  ...transferCommands,
};

type All = typeof commands & typeof appCommands;

export type CampaignCommand = keyof typeof commands;
export type AppCommand = keyof typeof appCommands;
export type CommandName = keyof All;

export type Input<Name extends CommandName> = z.input<All[Name]['input']>;
export type Parsed<Name extends CommandName> = z.output<All[Name]['input']>;
export type Output<Name extends CommandName> = Required<All[Name]>['output'];
export type Writes<Name extends CommandName> = All[Name]['writes'];
