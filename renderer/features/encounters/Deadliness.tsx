import { Button, NativeSelect, Progress, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import { seed as seedSchema } from '#shared/values.ts';
import { explainIssue } from '#shared/refusal.ts';
import { sidesOf } from '#shared/rules/encounter/play.ts';
import { RUNS } from '#shared/rules/encounter/simulate.ts';
import { formatNumber, readNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { complain } from '#renderer/core/writes.ts';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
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
  const party = combatants.find(({ role }) => role === 'player')?.side ?? combatants[0]?.side;
  const foes = combatants.filter(({ side }) => side !== party);
  const varied =
    foes.find(({ id }) => id === chosen) ??
    foes.findLast(({ role }) => role === 'copy') ??
    foes.at(-1);
  const working = job !== undefined && !cancelled && share < 1;

  function simulate(): void {
    const { data, error } = seedSchema.safeParse(readNumber(seed));
    if (error) return complain(explainIssue(error));
    setCancelled(false);
    if (edits && varied) setJob({ encounter, edits, seed: data, varied: varied.id });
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
        <div className="row wrap end">
          <p className="muted grow" style={{ flexBasis: 200 }}>
            Fights it {formatNumber(RUNS)} times by the tracker’s own rules, from{' '}
            {status === 'running' ? 'this moment' : 'the start'}.
          </p>
          <NativeSelect
            label="Try one more or fewer of"
            data={foes.map(({ id, name }) => ({ value: String(id), label: name }))}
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
          varied={job.encounter.combatants.find(({ id }) => id === job.varied)?.name ?? ''}
          players={job.encounter.combatants.some(({ role }) => role === 'player')}
        />
      )}
    </Card>
  );
}
