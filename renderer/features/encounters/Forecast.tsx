import { maxBy, round, sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { lengthOf, percentOf, type Tally, type Toll } from '#shared/rules/encounter/simulate.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { Breakdown, Explained } from '#renderer/ui/Figure.tsx';
import { Histogram } from '#renderer/ui/Histogram.tsx';

interface ShareProps {
  label: string;
  count: number;
  runs: number;
}

export function Share({ label, count, runs }: ShareProps): ReactNode {
  const { percent, margin } = percentOf(label, count, runs);
  return (
    <td className={count === 0 ? 'numeric muted' : 'numeric'}>
      <Explained label={label} text={`${percent.value.toFixed(1)}%`}>
        <Breakdown figure={percent} />
        <p className="muted small">Give or take {margin.toFixed(1)} points.</p>
      </Explained>
    </td>
  );
}

/** "26 fights in 100", with words for what would round to none or to all. */
function often(count: number, runs: number): string {
  const percent = Math.round((100 * count) / runs);
  if (percent === 0) return count === 0 ? 'none of the fights' : 'hardly any fights';
  if (percent === 100) return count === runs ? 'every fight' : 'nearly every fight';
  return `${countOf(percent, 'fight')} in 100`;
}

function Verdict({
  tally: { sides, fatal, runs },
  players,
}: {
  tally: Tally;
  players: boolean;
}): ReactNode {
  const best = maxBy(sides, ({ wins }) => wins);
  return (
    <p className="verdict">
      {best?.wins ? `Victory goes to ${best.side} in ${often(best.wins, runs)}.` : 'Nobody wins.'}{' '}
      {players && `A player character dies in ${often(fatal, runs)}.`}
    </p>
  );
}

/** What is too rare to show as a tenth is left out. */
function spending({ spent }: Toll, runs: number): string {
  return Array.from(spent, ([what, total]) => ({
    what,
    mean: round(total / runs, total < 10 * runs ? 1 : 0),
  }))
    .filter(({ mean }) => mean > 0)
    .sort((a, b) => b.mean - a.mean)
    .map(({ what, mean }) => `${what}\u00A0${formatNumber(mean)}`)
    .join(' · ');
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
  const outcomes = tally.sides.map(({ side }): [string, (of: Tally) => number] => [
    `Win for ${side}`,
    ({ sides }) => sides.find((other) => other.side === side)?.wins ?? 0,
  ]);
  const undecided = (of: Tally): number => of.runs - sumBy(of.sides, ({ wins }) => wins);
  if (tallies.some(undecided)) outcomes.push(['No winner', undecided]);
  if (players) outcomes.push(['A player character dies', ({ fatal }) => fatal]);
  const someFlee = tally.combatants.some(({ fled }) => fled > 0);
  const { mean, margin, usual } = lengthOf(tally);
  return (
    <div className="stack forecast">
      <Verdict tally={tally} players={players} />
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
            <th>Who, and what it costs them on average</th>
            <td />
            <th className="numeric">Dies</th>
            <th className="numeric">Falls or dies</th>
            {someFlee && <th className="numeric">Flees</th>}
          </tr>
        </thead>
        <tbody>
          {tally.combatants.map((toll) => {
            const { id, name, dead, down, fled } = toll;
            const widths = [dead, down, down + fled].map(
              (count) => `${(100 * count) / runs}% 100%`,
            );
            return (
              <tr key={id}>
                <th scope="row">
                  {name}
                  <span className="spending">{spending(toll, runs)}</span>
                </th>
                <td style={{ width: '18%' }}>
                  <span className="risk" style={{ backgroundSize: widths.join() }} />
                </td>
                <Share label={`${name} dies`} count={dead} runs={runs} />
                <Share label={`${name} falls or dies`} count={down} runs={runs} />
                {someFlee && <Share label={`${name} flees`} count={fled} runs={runs} />}
              </tr>
            );
          })}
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
        From {formatNumber(runs)} fights. Each percentage holds to within{' '}
        {percentOf('', runs / 2, runs).margin.toFixed(1)}, with 95% confidence.
      </p>
      <details className="small">
        <summary>What else it assumes</summary>
        <ul className="assumptions">
          {tally.assumptions.map((assumption) => (
            <li key={assumption}>{assumption}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}
