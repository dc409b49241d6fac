import { CHARACTERS } from '../../shared/model/kinds.ts';
import type { Feature } from '../features/feature.ts';
import { Members } from './Members.tsx';
import { Ties } from './Ties.tsx';

export const tieFeature: Feature = {
  sections: [
    { slot: 'main', kinds: ['faction', 'group'], Section: Members },
    { slot: 'side', kinds: CHARACTERS, Section: Ties },
  ],
};
