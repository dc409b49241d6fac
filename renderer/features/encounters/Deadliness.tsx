import { Button, NativeSelect, Progress, TextInput } from '@mantine/core';
import { countBy, maxBy, uniqBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import { seed as seedSchema } from '#shared/values.ts';
import { explainIssue } from '#shared/refusal.ts';
import { kinKey, nameOfKind } from '#shared/rules/encounter/fairFight.ts';
import { combatantIn } from '#shared/rules/encounter/mode.ts';
import { partyOf, sidesOf } from '#shared/rules/encounter/play.ts';
import { RUNS } from '#shared/rules/encounter/simulate.ts';
import { formatNumber, readNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { complain } from '#renderer/core/writes.ts';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { Conduct } from './Conduct.tsx';
import { FairFight } from './FairFight.tsx';
import { Forecast } from './Forecast.tsx';
import { type Job, useSimulator } from './useSimulator.ts';

export function Deadliness({ encounter }: { encounter: Encounter }): ReactNode {
  const edits = useRead('chart.edits', {}).data;
  const [job, setJob] = useState<Job>();
  const [cancelled, setCancelled] = useState(false);
  const [seed, setSeed] = useState('1');
  const [chosen, setChosen] = useState<number>();
  const { tallies, share, problem } = useSimulator(job, cancelled);

  const { combatants, status } = encounter;
  const party = partyOf(combatants);
  const foes = combatants.filter(({ side }) => side !== party);
  const [kinds, counts] = [uniqBy(foes, kinKey), countBy(foes, kinKey)];
  const varied =
    kinds.find(({ id }) => id === chosen) ??
    maxBy(kinds, (foe) => (foe.role === 'copy' ? (counts[kinKey(foe)] ?? 0) : 0));
  const working = job !== undefined && !cancelled && share < 1;

  function makeJob(): Job | undefined {
    const { data, error } = seedSchema.safeParse(readNumber(seed));
    if (error) complain(explainIssue(error));
    return data === undefined || !edits || !varied
      ? undefined
      : { encounter, edits, seed: data, varied: varied.id };
  }
  function simulate(): void {
    const next = makeJob();
    if (!next) return;
    setCancelled(false);
    setJob(next);
  }
  const button = (
    <Button
      variant="default"
      disabled={!varied}
      onClick={working ? () => setCancelled(true) : simulate}
    >
      {working ? 'Cancel' : 'Simulate'}
    </Button>
  );
  return (
    <Card title="How deadly is this?" tools={button}>
      {sidesOf(combatants).length < 2 ? (
        <p className="muted">Put combatants on two sides to find out.</p>
      ) : (
        <>
          <div className="conducts">
            {sidesOf(combatants).map((side) => (
              <Conduct key={side} encounter={encounter} side={side} />
            ))}
          </div>
          <div className="row wrap end">
            <p className="muted grow" style={{ flexBasis: 200 }}>
              Fights it {formatNumber(RUNS)} times by the tracker’s own rules, from{' '}
              {status === 'running' ? 'this moment' : 'the start'}.
            </p>
            <NativeSelect
              label="Foe to vary"
              data={kinds.map((foe) => ({ value: String(foe.id), label: nameOfKind(foe) }))}
              value={varied?.id}
              onChange={({ target }) => setChosen(Number(target.value))}
            />
            <TextInput
              label="Seed"
              w={64}
              value={seed}
              onChange={({ target }) => setSeed(target.value)}
            />
          </div>
        </>
      )}
      {working && (
        <Progress aria-label="Fights simulated" value={100 * share} transitionDuration={0} />
      )}
      <ErrorText>{problem}</ErrorText>
      {job && (job.encounter !== encounter || job.edits !== edits) && (
        <p role="status" className="danger">
          The encounter has changed since this was simulated.
        </p>
      )}
      {job && (
        <Forecast
          tallies={tallies}
          varied={nameOfKind(combatantIn(job.encounter.combatants, job.varied))}
          players={job.encounter.combatants.some(({ role }) => role === 'player')}
        />
      )}
      {status === 'prepared' && varied?.role === 'copy' && (
        <FairFight encounter={encounter} makeJob={makeJob} />
      )}
    </Card>
  );
}
