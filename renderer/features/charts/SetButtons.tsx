import { Button } from '@mantine/core';
import { attempt } from 'es-toolkit';
import type { ReactNode } from 'react';
import { parseOrRefuse } from '#shared/refusal.ts';
import { houseRules, MAX_SET_BYTES } from '#shared/rules/charts/set.ts';
import { countOf } from '#shared/text/numbers.ts';
import { assertSize } from '#shared/values.ts';
import { call } from '#renderer/core/connection.ts';
import { saveFile } from '#renderer/core/files.ts';
import { act, complain, tell } from '#renderer/core/writes.ts';
import { FileChooser } from '#renderer/ui/FileChooser.tsx';

async function share(): Promise<void> {
  const text = JSON.stringify(await call('chart.export', {}), null, 2);
  saveFile('house-rules.json', new Blob([text], { type: 'application/json' }));
}

async function load(file: File): Promise<void> {
  assertSize('A file of house rules', file.size, MAX_SET_BYTES);
  const text = await file.text();
  const [, json] = attempt((): unknown => JSON.parse(text));
  const loaded = await act('chart.import', parseOrRefuse(houseRules, json));
  if (!loaded) return;
  const { rows, skipped } = loaded;
  const unknown =
    skipped.length > 0 ? ` Left out as unknown: ${skipped.slice(0, 10).join(', ')}.` : '';
  tell(`Loaded ${countOf(rows, 'row')}.${unknown}`);
}

export function SetButtons({ anyChanged }: { anyChanged: boolean }): ReactNode {
  return (
    <>
      <FileChooser label="File of house rules" accept=".json" onChoose={load}>
        {(open) => (
          <Button onClick={open} variant="default">
            Load a set…
          </Button>
        )}
      </FileChooser>
      <Button variant="default" disabled={!anyChanged} onClick={() => void share().catch(complain)}>
        Share as a file
      </Button>
      <Button variant="default" disabled={!anyChanged} onClick={() => void act('chart.reset', {})}>
        Reset all
      </Button>
    </>
  );
}
