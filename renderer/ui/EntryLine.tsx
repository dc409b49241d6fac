import type { ComponentProps, ReactNode } from 'react';
import { EntryLink } from './EntryLink.tsx';
import { Face } from './Face.tsx';

type Shown = ComponentProps<typeof Face>['entry'] & ComponentProps<typeof EntryLink>['entry'];

/** An entry's face and its link, followed by a few words about it. */
export function EntryLine({ entry, children }: { entry: Shown; children?: ReactNode }): ReactNode {
  return (
    <div className="entry-line grow">
      <Face entry={entry} />
      <div>
        <EntryLink entry={entry} /> {children}
      </div>
    </div>
  );
}
