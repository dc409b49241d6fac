import { Button } from '@mantine/core';
import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Kind } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Face } from '#renderer/ui/Face.tsx';

const MOST = 16;

/** The party and the cast, each as a button that does a deed to them. */
export function AtHand({
  kinds,
  onPick,
}: {
  kinds: Kind[];
  onPick(id: number): unknown;
}): ReactNode {
  const { data: play } = useRead('stage.get', {});
  const members = uniqBy([...(play?.party ?? []), ...(play?.session?.cast ?? [])], ({ id }) => id)
    .filter(({ kind }) => kinds.includes(kind))
    .slice(0, MOST);
  if (members.length === 0) return null;
  return (
    <div className="row wrap" role="group" aria-label="Go ahead with" style={{ gap: 6 }}>
      <span className="muted">Or go ahead with</span>
      {members.map((member) => (
        <Button
          key={member.id}
          variant="default"
          leftSection={<Face entry={member} />}
          // Like the form's own button, it does nothing while a box holds no answer.
          onClick={({ currentTarget }) =>
            currentTarget.form?.reportValidity() && void onPick(member.id)
          }
        >
          {member.name}
        </Button>
      ))}
    </div>
  );
}
