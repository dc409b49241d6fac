// The creatures that Fantasy Statblocks keeps in its own file become entries, each with its stat block.
import { dump } from 'js-yaml';
import { z } from 'zod';
import { BESTIARY_FILE } from '#shared/features/transfer/sourcePath.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import type { CreatureSheets } from '../creatures/sheet.ts';
import { creatureOf } from './creatures.ts';
import { defused } from '../markdown.ts';
import { type ImportTask, tried } from '../reading.ts';

const pluginData = z.object({
  monsters: z.array(z.tuple([z.string(), z.record(z.string(), z.unknown())])).default([]),
});

export function addBestiary(
  { source, report }: ImportTask,
  builder: BatchBuilder,
  sheets: CreatureSheets,
  prefix: string,
): void {
  if (!source.has(BESTIARY_FILE)) return;
  source.claim(BESTIARY_FILE);
  const [unreadable, data] = tried(() => parseOrRefuse(pluginData, source.json(BESTIARY_FILE)));
  if (unreadable) report.say(`The saved bestiary is left out. ${unreadable.message}`);
  for (const [name, keys] of new Map(data?.monsters)) {
    const stated = Object.entries({ name, ...keys }).filter(
      ([, value]) => value !== null && value !== '',
    );
    // In quotation marks every value stays on one line, so none can end the fence.
    const yaml = dump(Object.fromEntries(stated), { lineWidth: -1, forceQuotes: true });
    const body = `\`\`\`statblock\n${defused(yaml)}\`\`\``;
    const draft = { kind: 'creature', name, body, folderId: builder.folder('Bestiary') } as const;
    const [id, creature] = [builder.newId(), creatureOf(keys)];
    const [refusal] = tried(() =>
      builder.addEntry(id, draft, { source: `${prefix}${BESTIARY_FILE}#${name}` }),
    );
    if (refusal) report.list('Saved creatures that cannot be read', name);
    else if (creature) sheets.add(id, draft, creature);
  }
}
