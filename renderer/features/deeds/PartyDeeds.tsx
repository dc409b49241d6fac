import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { DeedButton } from './DeedButton.tsx';

/** A button for each deed that these characters can do together. */
export function PartyDeeds({ ids }: { ids: number[] }): ReactNode {
  const [actorId = 0] = ids;
  const { data: deeds = [] } = useRead('deed.list', { actorId }, { enabled: ids.length > 1 });
  return deeds.map(
    ({ id, title, partyAnswers }) =>
      partyAnswers &&
      ids.length > 1 && (
        <DeedButton key={id} deed={id} actorId={actorId} given={{ [partyAnswers]: ids }}>
          {title}
        </DeedButton>
      ),
  );
}
