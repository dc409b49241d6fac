import type { ReactNode } from 'react';
import { potentialKey } from '#shared/rules/systems/sicarius/character/character.ts';
import { gain } from '#shared/rules/systems/sicarius/sheets/character.ts';
import { percentile, stat } from '#shared/rules/systems/sicarius/inputs.ts';
import { STAT_NAMES, STATS } from '#shared/rules/systems/sicarius/charts/stats.ts';
import { RollButton } from '#renderer/features/dice/index.ts';
import { optionalNumber } from '#renderer/ui/codecs.ts';
import { NumberField } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import type { SheetProps } from '../characterProps.ts';

export function Stats({ id, sheet, character, derived }: SheetProps): ReactNode {
  return (
    <Card title="Stats">
      <table className="sheet-table">
        <thead>
          <tr>
            <th>Stat</th>
            <th className="numeric">
              <abbr title="At creation">Start</abbr>
            </th>
            <th className="numeric">
              <abbr title="Gained or lost in play">Gain</abbr>
            </th>
            <th className="numeric">Now</th>
            <th className="numeric">
              <abbr title="Potential: the most that training can reach">Pot.</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {STATS.map((key) => (
            <tr key={key}>
              <th scope="row">
                <RollButton who={id} name={key} title={STAT_NAMES[key]}>
                  <b>{key}</b> <span className="muted stat-name">{STAT_NAMES[key]}</span>
                </RollButton>
              </th>
              <td>
                <NumberField
                  label={STAT_NAMES[key]}
                  binding={sheet.bind('stats', key)}
                  codec={optionalNumber(stat(key))}
                />
              </td>
              <td>
                <NumberField
                  label={`Gain in ${key}`}
                  binding={sheet.bind('statGains', key)}
                  codec={optionalNumber(gain(key))}
                />
              </td>
              <td className="numeric">
                <b>{character.stats[key]}</b>
              </td>
              <td className="numeric">
                {key !== 'MAS' && key !== 'TL' && <FigureValue {...derived(potentialKey(key))} />}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

const SECONDARY_ROWS: [key: string, label: string, title?: string][] = [
  ['QIC', 'QIC', 'Quickness'],
  ['CC', 'CC', 'Carrying Capacity, in pounds'],
  ['MR', 'MR', 'Movement Rate, in feet a Combat Turn'],
  ['swim', 'Swimming'],
  ['climb', 'Climbing'],
  ['fly', 'Flying, if able'],
  ['spells', 'Spells in memory'],
  ['personalWebs', 'Personal Webs'],
];

function Abbreviated({ short, title }: { short: string; title: string }): ReactNode {
  return (
    <>
      <abbr title={title}>
        <b>{short}</b>
      </abbr>{' '}
      <span className="muted stat-name">{title.split(',')[0]}</span>
    </>
  );
}

export function SecondaryStats({ sheet, derived }: SheetProps): ReactNode {
  return (
    <Card title="Secondary">
      <table className="sheet-table">
        <tbody>
          {SECONDARY_ROWS.map(([key, label, title]) => (
            <tr key={key} style={{ height: 31 }}>
              <th scope="row" colSpan={2}>
                {title ? <Abbreviated short={label} title={title} /> : label}
              </th>
              <td className="numeric">
                <FigureValue {...derived(key)} />
              </td>
            </tr>
          ))}
          {(
            [
              ['LD', 'Life Development'],
              ['PD', 'Power Development'],
            ] as const
          ).map(([key, title]) => (
            <tr key={key}>
              <th scope="row">
                <Abbreviated short={key} title={title} />
              </th>
              <td>
                <NumberField
                  label={`Gain in ${key}`}
                  placeholder="gain"
                  binding={sheet.bind('development', key)}
                  codec={optionalNumber(gain(key))}
                />
              </td>
              <td className="numeric">
                <FigureValue {...derived(key)} />
              </td>
            </tr>
          ))}
          <tr>
            <th scope="row" colSpan={2}>
              <abbr title="The d100 that is added to Power">POW roll</abbr>
            </th>
            <td>
              <NumberField
                label="POW roll"
                binding={sheet.bind('powRoll')}
                codec={optionalNumber(percentile('The POW roll'))}
              />
            </td>
          </tr>
        </tbody>
      </table>
    </Card>
  );
}
