import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Realm } from '#shared/model/entry.ts';
import { levelNamed } from '#shared/model/levels.ts';
import { MAX_LEVEL } from '#shared/model/levelScale.ts';
import { explainIssue } from '#shared/refusal.ts';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { refreshed } from '#renderer/core/reads.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { Consequences } from './WhatIf.tsx';

/** This edit waits for a button, because it can mean either of two things. */
export function LevelEditor({ realm, scale }: { realm: Realm; scale: LevelScale }): ReactNode {
  const message = 'Choose whether the level changes from today or corrects the record.';
  const [typed, setTyped] = useWaitingText(
    { key: `level of ${realm.id}`, label: `Level of ${realm.name}`, message },
    undefined,
  );
  const [reason, setReason] = useWaitingText(
    { key: `reason of ${realm.id}`, label: `Reason for the level of ${realm.name}`, message },
    '',
  );
  const parsed =
    typed === undefined ? undefined : levelNamed(scale.abbreviation).safeParse(readNumber(typed));
  const proposed = parsed?.data === realm.level ? undefined : parsed?.data;

  function reset(): void {
    setTyped(undefined);
    setReason('');
  }
  async function commit(command: 'realm.changeLevel' | 'realm.correctLevel'): Promise<void> {
    if (proposed === undefined) return;
    if (
      (await act(command, { id: realm.id, level: proposed, reason: reason || undefined })) ===
      undefined
    )
      return;
    await refreshed();
    reset();
  }

  return (
    <Card
      title={scale.name}
      tools={
        <span data-testid="level">
          <Level value={realm.level} />
          {proposed !== undefined && (
            <>
              {' '}
              → <Level value={proposed} />
            </>
          )}
        </span>
      }
    >
      <form
        className="stack"
        style={{ gap: 8 }}
        onKeyDown={({ key }) => key === 'Escape' && reset()}
        onBlur={() => (typed === '' || parsed?.data === realm.level) && setTyped(undefined)}
        onSubmit={submitting(() => commit('realm.changeLevel'))}
      >
        <div className="row" style={{ gap: 12 }}>
          <span className="small" style={{ color: 'var(--order-ink)' }}>
            {scale.low}
          </span>
          <input
            type="range"
            className="level-slider"
            aria-label="Try a level"
            min={-MAX_LEVEL}
            max={MAX_LEVEL}
            value={proposed ?? realm.level ?? 0}
            onChange={(event) => setTyped(event.target.value)}
          />
          <span className="small" style={{ color: 'var(--chaos-ink)' }}>
            {scale.high}
          </span>
          <input
            className="input number"
            style={{ width: 60, flex: 'none' }}
            aria-label={`${scale.abbreviation} level`}
            aria-invalid={parsed?.success === false}
            placeholder="unset"
            value={typed ?? realm.level ?? ''}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setTyped(event.target.value)}
          />
        </div>
        <ErrorText>{parsed?.error && typed !== '-' && explainIssue(parsed.error)}</ErrorText>
        {proposed === undefined && reason === '' ? (
          <p className="muted small">
            Drag or type a level to see whose {scale.affects.roster} and which {scale.affects.items}{' '}
            would change. Nothing is saved until you commit it.
          </p>
        ) : (
          <div className="row wrap">
            <TextInput
              className="grow"
              miw={140}
              aria-label="Reason"
              placeholder="Reason"
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
            <Button
              type="submit"
              disabled={proposed === undefined}
              title="Adds a line to the ledger, dated today"
            >
              {realm.level === null ? 'Set the level' : 'Changes from today'}
            </Button>
            {realm.level !== null && (
              <Button
                variant="default"
                disabled={proposed === undefined}
                title="Rewrites the line now in force, as if it had always said so"
                onClick={() => void commit('realm.correctLevel')}
              >
                Correct the record
              </Button>
            )}
            <Button variant="subtle" onClick={reset}>
              Cancel
            </Button>
          </div>
        )}
      </form>
      {proposed !== undefined && <Consequences id={realm.id} level={proposed} scale={scale} />}
    </Card>
  );
}
