import type { ReactNode } from 'react';
import { potentialKey } from '#shared/rules/systems/sicarius/character/character.ts';
import { STAT_NAMES, STATS } from '#shared/rules/systems/sicarius/charts/stats.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import { SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { SECONDARY_NAMES } from '#shared/rules/systems/sicarius/formulas/secondaryStats.ts';
import type { SheetProps } from '../characterProps.ts';
import { CheckButton } from './CheckButton.tsx';

export function Stats({ id, sheet, character, derived }: SheetProps): ReactNode {
  return (
    <Card title="Stats">
      <Table
        headings={[
          'Stat',
          numeric('Start', 'At creation'),
          numeric('Gain', 'Gained or lost in play'),
          numeric('Now'),
          numeric('Pot.', 'Potential: the most that training can reach'),
        ]}
      >
        {STATS.map((key) => (
          <tr key={key}>
            <th scope="row">
              <CheckButton who={id} name={key} title={STAT_NAMES[key]}>
                <span className="stat-name">{STAT_NAMES[key]}</span>{' '}
                <span className="muted">{key}</span>
              </CheckButton>
            </th>
            <td>
              <SheetField sheet={partOf(sheet, 'stats')} name={key} label={STAT_NAMES[key]} />
            </td>
            <td>
              <SheetField sheet={partOf(sheet, 'statGains')} name={key} label={`Gain in ${key}`} />
            </td>
            <td className="numeric">
              <b>{character.stats[key]}</b>
            </td>
            <td className="numeric">
              {key !== 'MAS' && key !== 'TL' && <FigureValue {...derived(potentialKey(key))} />}
            </td>
          </tr>
        ))}
      </Table>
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
      <span className="stat-name">{title.split(',')[0]}</span>{' '}
      <abbr className="muted" title={title}>
        {short}
      </abbr>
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
          {(['LD', 'PD'] as const).map((key) => (
            <tr key={key}>
              <th scope="row">
                <Abbreviated short={key} title={SECONDARY_NAMES[key]} />
              </th>
              <td>
                <SheetField
                  sheet={partOf(sheet, 'development')}
                  name={key}
                  label={`Gain in ${key}`}
                  placeholder="gain"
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
              <SheetField sheet={sheet} name="powRoll" label="POW roll" />
            </td>
          </tr>
        </tbody>
      </table>
    </Card>
  );
}
