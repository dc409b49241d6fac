import type { ComponentType } from 'react';
import type { Entry } from '../../../../shared/model/entry.ts';
import type { SheetProps } from '../character/props.ts';

export const FighterCard: ComponentType<SheetProps> = () => null;
export const ArmsCard: ComponentType<{ entry: Entry }> = () => null;
