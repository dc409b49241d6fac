import { sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { lengthOf, percentOf, type Tally } from '#shared/rules/encounter/simulate.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { Breakdown, Explained } from '#renderer/ui/Figure.tsx';
import { Histogram } from '#renderer/ui/Histogram.tsx';

function Share({ label, count, runs }: { label: string; count: number; runs: number }): ReactNode {
  const { percent, margin } = percentOf(label, count, runs);
  return (
    <td className="numeric">
      <Explained label={label} text={`${percent.value.toFixed(1)}%`}>
        <Breakdown figure={percent} />
      </Explained>{' '}
      <span className="odds">± {margin.toFixed(1)}</span>
    </td>
  );
}

const VARIANTS = [
  { index: 1, title: 'One fewer' },
  { index: 0, title: 'As it stands' },
  { index: 2, title: 'One more' },
];

interface Props {
  tallies: Tally[];
  varied: string;
  players: boolean;
}

export function Forecast({ tallies, varied, players }: Props): ReactNode {
  const [tally] = tallies;
  if (!tally) return null;
  const { runs } = tally;
  const outcomes: [string, (of: Tally) => number][] = [
    ...tally.sides.map(({ side }): [string, (of: Tally) => number] => [
      `Win for ${side}`,
      ({ sides }) => sides.find((other) => other.side === side)?.wins ?? 0,
    ]),
    ['No winner', (of) => of.runs - sumBy(of.sides, ({ wins }) => wins)],
  ];
  if (players) outcomes.push(['A player character dies', ({ fatal }) => fatal]);
  const { mean, margin, usual } = lengthOf(tally);
  return (
    <div className="stack forecast">
      <table className="sheet-table" aria-label="Outcomes">
        <thead>
          <tr>
            <th>Varying {varied}</th>
            {VARIANTS.map(({ title }) => (
              <th key={title} className="numeric">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {outcomes.map(([label, countIn]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {VARIANTS.map(({ index, title }) => {
                const variant = tallies[index];
                return variant ? (
                  <Share
                    key={title}
                    label={`${label}, ${title.toLowerCase()}`}
                    count={countIn(variant)}
                    runs={variant.runs}
                  />
                ) : (
                  <td key={title} className="numeric muted">
                    –
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <table className="sheet-table" aria-label="Fates">
        <thead>
          <tr>
            <th>Who</th>
            <td />
            <th className="numeric">Dies</th>
            <th className="numeric">Falls or dies</th>
          </tr>
        </thead>
        <tbody>
          {tally.combatants.map(({ id, name, dead, down }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td style={{ width: '22%' }}>
                <span
                  className="risk"
                  style={{
                    backgroundSize: `${(100 * dead) / runs}% 100%, ${(100 * down) / runs}% 100%`,
                  }}
                />
              </td>
              <Share label={`${name} dies`} count={dead} runs={runs} />
              <Share label={`${name} falls or dies`} count={down} runs={runs} />
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        It lasts {formatNumber(mean)} ± {formatNumber(margin)} seconds on average, and nine fights
        in ten take from {formatNumber(usual[0])} to {formatNumber(usual[1])}.
      </p>
      <Histogram
        label="How many seconds the fights lasted"
        unit=" s"
        leastStep={20}
        bars={Array.from(tally.lengths, ([at, count]) => ({ at, share: count / runs })).sort(
          (a, b) => a.at - b.at,
        )}
      />
      <p className="muted small">
        From {formatNumber(runs)} fights. Margins hold with 95% confidence, given these tactics:
      </p>
      <ul className="small tactics" aria-label="Assumed tactics">
        {tally.tactics.map((tactic) => (
          <li key={tactic}>{tactic}</li>
        ))}
      </ul>
    </div>
  );
}
