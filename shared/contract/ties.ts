import { z } from 'zod';
import { RELATION_TYPES } from '../model/relations.ts';
import { rowId } from '../values.ts';
import { writes } from './command.ts';
import { ids } from './entries.ts';

const relation = z.strictObject({ ids, type: z.enum(RELATION_TYPES), otherId: rowId });

export const tieCommands = {
  'relation.add': writes()(relation),
  'relation.remove': writes()(relation),
};
