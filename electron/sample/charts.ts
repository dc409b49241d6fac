import { characterSheet, levelOf } from '#shared/rules/systems/sicarius/sheets/character.ts';
import type { SampleFiller } from './filler.ts';

const GATEWAY = 'The Carter’s Door';

export const addCharts: SampleFiller = ({ campaign, create, idOf }) => {
  campaign.call('chart.addRow', {
    chart: 'sicarius.species',
    name: 'Salt wight',
    copyOf: 'Rift hound',
    cells: { 'MI dice': '2d20 + 60', Stride: 12, 'Inborn skills': 'Strike 50; Hide 60; Evade 30' },
  });
  campaign.call('chart.addRow', {
    chart: 'sicarius.skills',
    name: 'Salt Tasting',
    cells: { Primary: 'SEN' },
  });

  create([
    {
      kind: 'spell',
      name: GATEWAY,
      body: 'Opens a way that is just wide enough for a mule, for as long as it takes to persuade one.',
      sheets: {
        sicarius: {
          effects: { 'Exemplaris: Gateway': true },
          use: 'gateway',
          multiplier: 20,
          foundation: { 'V2 Verse': 1, 'A2 Movements': 1 },
        },
      },
    },
  ]);

  /** Raises skills in play, and IN as far as their cap needs. */
  function teach(name: string, wanted: Record<string, number>, more: object = {}): void {
    const id = idOf(name);
    const sheet = characterSheet.parse(campaign.call('entry.get', { id }).sheets.sicarius);
    const skills = Object.entries(wanted)
      .filter(([skill, level]) => level > levelOf(sheet, skill))
      .map(([skill, level]) => [skill, { gained: level - (sheet.skills[skill]?.bought ?? 0) }]);
    const IN = Math.max(sheet.stats.IN ?? 0, ...Object.values(wanted).map((level) => level - 10));
    const patch = { skills: Object.fromEntries(skills), stats: { IN }, ...more };
    campaign.call('sheet.update', { ids: [id], system: 'sicarius', patch });
  }

  // Both have the blood: their mothers were born at the far ends of the multiverse.
  teach('Verity Plimsoll', { Prime: 85, Shift: 55 });
  teach(
    'Ilsabet Orrow',
    { Anark: 70, Summoning: 55, Exemplaris: 50 },
    { spells: { [idOf(GATEWAY)]: {} } },
  );
};
