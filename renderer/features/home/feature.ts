import { IconHome } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { readOptions } from '#renderer/core/reads.ts';
import { HomeScreen, UNDER_WAY } from './HomeScreen.tsx';

export const homeFeature: Feature = {
  screens: [{ path: '/', title: 'Home', icon: IconHome, under: 'home', Screen: HomeScreen }],
  firstReads: [readOptions('recent.list', {}), readOptions('recent.created', { limit: UNDER_WAY })],
};
