import type { Charts } from '#shared/rules/chart.ts';
import { namesIn } from '#shared/rules/sheetParts.ts';
import type { Section } from '#shared/rules/statBlock.ts';
import { improvementChart, sheeleChart, soulChart } from '../charts/sheele.ts';
import { statsOf } from '../sheetParts.ts';
import { improvementOf, sheeleFigures } from './raceAndSheele.ts';
import type { CharacterSheet } from './sheet.ts';

export function sheeleBlocks(sheet: CharacterSheet, charts: Charts): Section[] {
  const { sheele } = sheet;
  if (!sheele) return [];
  const { name, type = '', bond, level } = sheele;
  const isKnownSoul = bond === 'Soul of Gaïa' && charts.has(soulChart, name);
  const scores = charts.has(sheeleChart, type) ? sheeleChart.columns : [];
  const typed: Record<string, number | undefined> = { POW: sheele.power, WP: sheele.willpower };
  return [
    {
      title: 'Sheele',
      values: [
        { label: name || 'Sheele', value: `${type || bond}, level ${level}` },
        ...statsOf(Object.values(sheeleFigures(sheet, charts))),
      ],
    },
    {
      title: 'The Sheele’s scores',
      text: scores
        .map(
          (score) =>
            `${score === 'Skills' ? '' : `${score} `}${typed[score] ?? charts.text(sheeleChart, type, score)}`,
        )
        .join(', '),
    },
    { title: 'Soul Forms', text: isKnownSoul ? charts.text(soulChart, name, 'Soul Forms') : '' },
    {
      title: 'The Sheele’s improvements',
      columns: ['Improvement', 'Gives', 'Amount', 'Zeon'],
      rows: namesIn(sheele.improvements).map((improvement) => {
        const gives = improvementOf(sheele, improvement, charts);
        const roll = { deed: 'anima.improvement', given: { improvement }, asks: true };
        return [
          { name: improvement, roll },
          gives.label,
          gives,
          charts.cell(improvementChart, improvement, 'Zeon').value,
        ];
      }),
    },
  ];
}
