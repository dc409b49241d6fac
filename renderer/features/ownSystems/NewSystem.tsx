import { Button } from '@mantine/core';
import { attempt } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { MAX_FILE_BYTES } from '#shared/ownSystems/file.ts';
import { STARTERS } from '#shared/ownSystems/starters/index.ts';
import { messageOf } from '#shared/refusal.ts';
import { assertSize } from '#shared/values.ts';
import { call } from '#renderer/core/connection.ts';
import { refreshed } from '#renderer/core/reads.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { FileChooser } from '#renderer/ui/FileChooser.tsx';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { builderPath } from './paths.ts';
import { useDefinitions } from './useDefinitions.ts';

type Starter = keyof typeof STARTERS;

const NAME = {
  key: 'name of a new system',
  label: 'Name of a new rule system',
  message: 'Not made yet. Choose Start building, under Rule systems.',
};
const options = Object.entries(STARTERS).map(([value, { name }]) => ({ value, label: name }));

/** The ways to get a system of one's own: from nothing, from a starter, or from a file. */
export function NewSystem(): ReactNode {
  const [, navigate] = useLocation();
  const definitions = useDefinitions();
  const [name, setName] = useWaitingText(NAME, '');
  const [from, setFrom] = useState<Starter>();
  const [refused, setRefused] = useState<{ message: string; replacing?: File }>();

  async function open(id: string): Promise<void> {
    await refreshed();
    navigate(builderPath(id));
  }
  async function start(): Promise<void> {
    const id = await act('ownSystem.start', { from, name: name.trim() || undefined });
    if (id === undefined) return;
    setName('');
    await open(id);
  }
  async function load(file: File, replace?: true): Promise<void> {
    let text = '';
    try {
      assertSize('A rule system file', file.size, MAX_FILE_BYTES);
      text = await file.text();
      await open(await call('ownSystem.load', { text, replace }));
    } catch (error) {
      const [, id] = attempt(() => JSON.parse(text).id);
      const canReplace = !replace && definitions?.some((one) => one.id === id);
      const message = `${file.name} was not loaded. ${messageOf(error)}`;
      setRefused({ message, replacing: canReplace ? file : undefined });
    }
  }
  return (
    <Card title="Build your own">
      <p className="muted">
        Give any game its sheets, formulas, rolls and conditions. {from && STARTERS[from].about}
      </p>
      <form className="row wrap end" onSubmit={submitting(start)}>
        <FormField
          field={{ type: 'text', label: 'Name of the game', hint: from && STARTERS[from].name }}
          typed={name}
          onChange={(typed) => setName(typed as string)}
        />
        <FormField
          field={{ type: 'choice', label: 'Start from', options, optional: true, hint: 'Nothing' }}
          typed={from}
          onChange={(typed) => setFrom((typed as Starter | '') || undefined)}
        />
        <Button type="submit">Start building</Button>
        <span className="grow" />
        <FileChooser label="File of a system" accept=".json" onChoose={(file) => load(file)}>
          {(choose) => (
            <Button onClick={choose} variant="default">
              Load a file…
            </Button>
          )}
        </FileChooser>
      </form>
      <ErrorText>{refused?.message}</ErrorText>
      {refused?.replacing && (
        <div>
          <Button
            variant="default"
            onClick={() => refused.replacing && void load(refused.replacing, true)}
          >
            Replace it
          </Button>
        </div>
      )}
    </Card>
  );
}
