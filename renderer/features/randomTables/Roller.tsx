import { Button, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { rangeEnd } from '#shared/features/randomTables/model.ts';
import { messageOf, parseOrRefuse } from '#shared/refusal.ts';
import type { TableResult } from '#shared/rules/dice/table.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { call } from '#renderer/core/connection.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import './randomTables.css';

const TIMES = [1, 2, 3, 5, 10, 20].map((times) => ({
  value: String(times),
  label: times === 1 ? 'once' : `${times} times`,
}));

function Result({ result: { text, steps } }: { result: TableResult }): ReactNode {
  return (
    <li>
      <Prose text={text} />
      <details className="muted small">
        <summary>
          Rolled {steps[0]?.total} on {steps[0]?.formula}
        </summary>
        {steps.map(({ depth, table, formula, working, total }, index) => (
          <div key={index} style={{ paddingLeft: 14 * (depth + 1) }}>
            {table && `${table}, `}
            {formula}: {working} = {total}
          </div>
        ))}
      </details>
    </li>
  );
}

export function Roller({ id }: { id: number }): ReactNode {
  const [times, setTimes] = useState('1');
  const [ownRoll, setOwnRoll] = useState('');
  const [outcome, setOutcome] = useState<{ results?: TableResult[]; problem?: string }>();

  async function roll(): Promise<void> {
    try {
      const total = ownRoll.trim() ? parseOrRefuse(rangeEnd, readNumber(ownRoll)) : undefined;
      await saveAllDrafts();
      setOutcome({ results: await call('stage.rollTable', { id, times: Number(times), total }) });
      setOwnRoll('');
    } catch (error) {
      setOutcome({ problem: messageOf(error) });
    }
  }
  const form = (
    <form className="row wrap" onSubmit={submitting(roll)}>
      <TextInput
        aria-label="Your own roll"
        placeholder="Your own roll"
        title="What your real dice showed. Leave it empty to have Arbiter roll."
        w={110}
        value={ownRoll}
        onChange={(event) => setOwnRoll(event.target.value)}
      />
      <NativeSelect
        aria-label="How many times"
        data={TIMES}
        value={times}
        onChange={(event) => setTimes(event.target.value)}
      />
      <Button type="submit">Roll</Button>
    </form>
  );
  return (
    <Card title="Result" tools={form}>
      {!outcome && <p className="muted">Roll, or type in what your own dice showed.</p>}
      <ErrorText>{outcome?.problem}</ErrorText>
      <ol className="bare table-results" aria-label="Results" aria-live="polite">
        {outcome?.results?.map((result, index) => (
          <Result key={index} result={result} />
        ))}
      </ol>
    </Card>
  );
}
