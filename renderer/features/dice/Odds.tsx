import { attempt, mapValues, sumBy } from 'es-toolkit';
import { memo, type ReactNode } from 'react';
import type { Output } from '#shared/contract/index.ts';
import { messageOf } from '#shared/refusal.ts';
import { oddsOfFormula } from '#shared/rules/dice/check.ts';
import { parseFormula } from '#shared/rules/dice/expression.ts';
import { formatOdds } from '#shared/rules/dice/odds.ts';
import { matchKey } from '#shared/text/fold.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { Histogram } from '#renderer/ui/Histogram.tsx';

interface Props {
  formula: string;
  difficulty: number;
  roller: Output<'dice.values'> | undefined;
}

/** The exact odds. For a group they are those of its first member. */
export const Odds = memo(function Odds({ formula, difficulty, roller }: Props): ReactNode {
  const [, parsed] = attempt(() => parseFormula(formula));
  if (!parsed) return null;
  const { first, values = {} } = roller ?? {};
  const [error, odds] = attempt(() =>
    oddsOfFormula(
      parsed,
      mapValues(values, ({ value }) => value),
      difficulty,
    ),
  );
  if (!odds) return <p className="muted small">{messageOf(error)}</p>;

  const used = new Set(formula.match(/@[\p{L}\d_]+/gu)?.map(matchKey));
  const mean = sumBy(odds, ({ total, probability }) => total * probability);
  return (
    <div className="stack tight">
      <Histogram
        label={`Exact odds of each total of ${formula}`}
        bars={odds.map(({ total, probability, succeeds }) => ({
          at: total,
          share: probability,
          marked: parsed.check && succeeds,
        }))}
      />
      <p className="small">
        {first && used.size > 0 && `For ${first}: `}
        {parsed.check ? (
          <b>{formatOdds(sumBy(odds, ({ succeeds }) => succeeds))} to succeed</b>
        ) : (
          `${formatNumber(Number(mean.toFixed(2)))} on average`
        )}{' '}
        <FigureList
          figures={Object.entries(values).flatMap(([key, figure]) =>
            used.has(matchKey(key)) ? figure : [],
          )}
        />
      </p>
    </div>
  );
});
