import { IconBolt } from '@tabler/icons-react';
import { useLocation } from 'wouter';
import { useRead } from '#renderer/core/reads.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { entryIdAt } from '#renderer/ui/navigation.ts';
import { openDeed } from './openDeed.ts';
import './deeds.css';
import { DeedHost } from './DeedHost.tsx';

export const deedFeature: Feature = {
  overlays: [DeedHost],
  useActions() {
    const actorId = entryIdAt(useLocation()[0]) ?? 0;
    const { data: deeds = [] } = useRead('deed.list', { actorId }, { enabled: actorId > 0 });
    return deeds.map(({ id, title }) => ({
      label: title,
      detail: 'Act',
      icon: IconBolt,
      run: () => openDeed(id, actorId),
    }));
  },
};
