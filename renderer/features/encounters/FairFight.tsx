import { Button, NativeSelect, Progress } from '@mantine/core';
import { isEqual } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import { kinOf, MOST_FOES, nameOfKind, withCount } from '#shared/rules/encounter/fairFight.ts';
import { combatantIn } from '#shared/rules/encounter/mode.ts';
import { partyOf } from '#shared/rules/encounter/play.ts';
import type { Tally } from '#shared/rules/encounter/simulate.ts';
import { act } from '#renderer/core/writes.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { Share } from './Forecast.tsx';
import { type Job, useSimulator } from './useSimulator.ts';

const RISKS = [
  { value: '0.05', label: 'Easy: 1 in 20' },
  { value: '0.2', label: 'Fair: 1 in 5' },
  { value: '0.333', label: 'Hard: 1 in 3' },
  { value: '0.5', label: 'Deadly: 1 in 2' },
];

interface ProposalsProps {
  job: Job;
  /** The tallies of the numbers that were tried, as `useSimulator` gives them. */
  tallies: Tally[];
  encounter: Encounter;
}

/** The most foes that keep within the risk, and one more. */
function Proposals({ job, tallies, encounter }: ProposalsProps): ReactNode {
  const { combatants } = job.encounter;
  const kind = nameOfKind(combatantIn(combatants, job.varied));
  const others = combatants.length - kinOf(combatants, job.varied).length;
  const tried = tallies
    .map((tally) => ({ tally, copies: tally.combatants.length - others }))
    .sort((a, b) => a.copies - b.copies);
  const isWithin = ({ tally }: (typeof tried)[number]): boolean =>
    tally.bad / tally.runs <= (job.risk ?? 0);
  const [within, beyond] = [tried.findLast(isWithin), tried.find((one) => !isWithin(one))];
  // Taking up a proposal changes the number of foes, and leaves the proposals true.
  const isCurrent =
    encounter.combatants.some(({ id }) => id === job.varied) &&
    isEqual(withCount(encounter, job.varied, 1), withCount(job.encounter, job.varied, 1));
  if (!isCurrent) return <p className="muted">The encounter has changed since the last search.</p>;
  const now = kinOf(encounter.combatants, job.varied).length;
  return (
    <>
      {!within && <p>Even one {kind} is more than that risk.</p>}
      {!beyond && <p>Even {MOST_FOES} of them stay within that risk.</p>}
      <table className="sheet-table" aria-label="Proposals">
        <tbody>
          {[within, beyond].map((row) => {
            if (!row) return null;
            const { copies, tally } = row;
            return (
              <tr key={copies}>
                <th scope="row">
                  {copies} × {kind}
                </th>
                <td className="muted">{row === within ? 'Within the risk' : 'Over it'}</td>
                <Share label={`Risk with ${copies}`} count={tally.bad} runs={tally.runs} />
                <td className="numeric">
                  {copies === now ? (
                    'As it stands'
                  ) : (
                    <Button
                      variant={row === within ? 'filled' : 'default'}

                      onClick={() =>
                        void act('combatant.setCount', {
                          id: encounter.id,
                          combatant: job.varied,
                          copies,
                        })
                      }
                    >
                      Use {copies}
                    </Button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

interface Props {
  encounter: Encounter;
  /** Gives nothing if the simulator cannot start. */
  makeJob(): Job | undefined;
}

export function FairFight({ encounter, makeJob }: Props): ReactNode {
  const [risk, setRisk] = useState('0.2');
  const [job, setJob] = useState<Job>();
  const { tallies, share, problem } = useSimulator(job, false);
  const working = job !== undefined && share < 1;
  function propose(): void {
    const next = working ? undefined : makeJob();
    setJob(next && { ...next, risk: Number(risk) });
  }
  return (
    <section className="stack fair-fight" aria-label="A fair fight">
      <div className="row wrap end">
        <p className="muted grow" style={{ flexBasis: 200 }}>
          Finds the number of foes that suits a risk: the chance that{' '}
          {partyOf(encounter.combatants)} will not win, or that a player character dies.
        </p>
        <NativeSelect
          label="Risk"
          data={RISKS}
          value={risk}
          onChange={({ target }) => setRisk(target.value)}
        />
        <Button variant="default" onClick={propose}>
          {working ? 'Stop looking' : 'Make it a fair fight'}
        </Button>
      </div>
      {working && <Progress aria-label="Numbers tried" value={100 * share} />}
      <ErrorText>{problem}</ErrorText>
      {job && !working && !problem && (
        <Proposals job={job} tallies={tallies} encounter={encounter} />
      )}
    </section>
  );
}
