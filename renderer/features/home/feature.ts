import { IconHome } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { readOptions } from '#renderer/core/reads.ts';
import { KIND_LINES } from './Contents.tsx';
import { HomeScreen } from './HomeScreen.tsx';

export const homeFeature: Feature = {
  screens: [{ path: '/', title: 'Home', icon: IconHome, under: 'home', Screen: HomeScreen }],
  firstReads: [
    readOptions('recent.list', {}),
    readOptions('recent.created', {}),
    readOptions('folder.tree', KIND_LINES),
  ],
};
