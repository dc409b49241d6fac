// In the tree by kind, each kind stands as a folder would, with its position among the kinds for an id.
import { type Kind, KIND_IDS, KINDS } from '#shared/model/kinds.ts';

export const kindHeading = (kind: Kind): { id: number; name: string } => ({
  id: KIND_IDS.indexOf(kind) + 1,
  name: `${KINDS[kind].name.replace(/y$/, 'ie')}s`,
});

export const kindOfHeading = (id: number | null): Kind | undefined => KIND_IDS[(id ?? 0) - 1];
