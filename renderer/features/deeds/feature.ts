import { IconBolt } from '@tabler/icons-react';
import { useRoute } from 'wouter';
import { useRead } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { openDeed } from './openDeed.ts';
import './deeds.css';
import { DeedHost } from './DeedHost.tsx';

export const deedFeature: Feature = {
  overlays: [DeedHost],
  useActions() {
    const actorId = Number(useRoute('/entry/:id')[1]?.id);
    const { data: deeds = [] } = useRead('deed.list', { actorId }, { enabled: actorId > 0 });
    return deeds.map(({ id, title }) => ({
      label: title,
      detail: 'Act',
      icon: IconBolt,
      run: () => openDeed(id, actorId),
    }));
  },
};
