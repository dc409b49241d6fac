import type { z } from 'zod';
import type { appCommands } from './app.ts';
import { campaignCommands } from './campaign.ts';
import { entryCommands } from './entries.ts';
import { timeCommands } from '#shared/features/time/commands.ts';
import { mapCommands } from '#shared/features/maps/commands.ts';
import { randomTableCommands } from '#shared/features/randomTables/commands.ts';
import { relationCommands } from '#shared/features/relations/commands.ts';
import { plotCommands } from '#shared/features/plots/commands.ts';
import { playerCommands } from '#shared/features/players/commands.ts';
import { writingCommands } from '#shared/features/writing/commands.ts';
import { realmCommands } from '#shared/features/realms/commands.ts';
import { listCommands } from '#shared/features/lists/commands.ts';
import { transferCommands } from '#shared/features/transfer/commands.ts';
import { encounterCommands } from '#shared/features/encounters/commands.ts';
import { playCommands } from '#shared/features/play/commands.ts';
import { systemCommands } from './systems.ts';
import { houseCommands } from '#shared/features/charts/commands.ts';
import { worldCommands } from '#shared/features/world/commands.ts';

/** Everything that can be asked of an open campaign. */
export const commands = {
  ...campaignCommands,
  ...entryCommands,
  ...timeCommands,
  ...mapCommands,
  ...randomTableCommands,
  ...relationCommands,
  ...plotCommands,
  ...playerCommands,
  ...writingCommands,
  ...realmCommands,
  ...listCommands,
  ...encounterCommands,
  ...playCommands,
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
