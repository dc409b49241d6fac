import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { type Line, QUEST_STATUSES, SEGMENTS, titleOf } from '#shared/features/plots/model.ts';
import { bindRow, viewAs } from '#renderer/core/bindings.ts';
import { useRead } from '#renderer/core/reads.ts';
import { MovesOfLine } from '#renderer/features/realms/index.ts';
import { ChoiceField } from '#renderer/ui/fields.tsx';
import { LineList } from './LineList.tsx';
import { StatusField } from './StatusField.tsx';

const SIZES = range(SEGMENTS.min, SEGMENTS.max + 1).map(String);

function ClockSize({ clock }: { clock: Line }): ReactNode {
  const stored = bindRow<number>('plotLine.update', clock, 'segments');
  return (
    <div className="row muted small">
      {clock.filled} of
      <ChoiceField
        label={`Segments of ${titleOf(clock)}`}
        binding={viewAs<number, string | undefined>(stored, 'text', String, Number)}
        options={SIZES}
      />
      filled
      {clock.filled === clock.segments && <b className="danger">Full</b>}
    </div>
  );
}

export function QuestStatus({ entry }: { entry: EntryHead }): ReactNode {
  const { data: quest } = useRead('quest.get', { id: entry.id });
  if (!quest) return null;
  const revealedInVain =
    entry.visibility === 'hidden' &&
    [...quest.steps, ...quest.clocks].some(({ visibility }) => visibility === 'players');
  return (
    <>
      <StatusField binding={bindRow('quest.update', quest, 'status')} names={QUEST_STATUSES} />
      {revealedInVain && (
        <p className="muted small">Players see no step or clock until you reveal the quest.</p>
      )}
    </>
  );
}

export function QuestPlan({ entry }: { entry: EntryHead }): ReactNode {
  const { data: quest } = useRead('quest.get', { id: entry.id });
  if (!quest) return null;
  return (
    <>
      <LineList
        entryId={quest.id}
        type="step"
        lines={quest.steps}
        more={({ id }) => <MovesOfLine questId={quest.id} lineId={id} />}
      />
      <LineList
        entryId={quest.id}
        type="clock"
        lines={quest.clocks}
        more={(clock) => (
          <>
            <ClockSize clock={clock} />
            <MovesOfLine questId={quest.id} lineId={clock.id} />
          </>
        )}
      />
    </>
  );
}
