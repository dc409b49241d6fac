import { IconHome } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { readOptions } from '#renderer/core/reads.ts';
import { HomeScreen } from './HomeScreen.tsx';

export const homeFeature: Feature = {
  screens: [{ path: '/', title: 'Home', icon: IconHome, sidebar: 'top', Screen: HomeScreen }],
  firstReads: [readOptions('recent.list', {})],
};
