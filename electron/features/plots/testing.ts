import type { LineParts } from '#shared/features/plots/commands.ts';
import type { LineType } from '#shared/features/plots/model.ts';
import { testCampaign } from '#electron/testing.ts';

export const texts = (lines: { text: string }[]) => lines.map(({ text }) => text);

export function plotCampaign() {
  const campaign = testCampaign();
  const { call, add } = campaign;
  return {
    ...campaign,
    line: (entryId: number, type: LineType, text: string, parts: LineParts = {}) =>
      call('plotLine.add', { ...parts, entryId, type, text }),
    /** In one statement, because a commit for each line is slow. */
    fillWithLines: (entryId: number, type: LineType, count: number) =>
      campaign.withDatabase((database) =>
        database
          .prepare(
            `INSERT INTO plot_lines (entry_id, type, position, text)
             SELECT ?, ?, key, 'Filler' FROM json_each(?)`,
          )
          .run(entryId, type, JSON.stringify(Array.from({ length: count }))),
      ),
    session(name: string, date: string | null = null, status: 'planned' | 'played' = 'planned') {
      const id = add('session', name);
      call('session.update', { id, set: { date, status } });
      return id;
    },
  };
}
