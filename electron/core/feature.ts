import type { z } from 'zod';
import type { Command } from '#shared/contract/command.ts';
import type { CampaignCommand } from '#shared/contract/index.ts';
import type { AnyHandler, HandlersOf } from './handler.ts';

/** All that the core knows of a feature: its commands, and the slots that it fills. */
export interface Feature {
  commands?: Record<string, Command<z.ZodType, unknown, boolean>>;
  handlers?: Record<string, AnyHandler>;
}

type Slots = Omit<Feature, 'commands' | 'handlers'>;

/** It is a type error for a command to lack its handler, or to be missing from `CommandSets`. */
export function defineFeature<Commands>(
  feature: Slots &
    (
      | {
          commands: Commands & Record<Exclude<keyof Commands, CampaignCommand>, never>;
          handlers: NoInfer<HandlersOf<Commands>>;
        }
      | { commands?: never; handlers?: never }
    ),
): Feature {
  return feature as Feature;
}
