import {
  CHARACTERISTICS,
  type Characteristic,
} from '../../../shared/rules/anima/character/sheet.ts';
import type { FieldLook } from '../controls/SheetField.tsx';

export const statLabels = (stats: readonly Characteristic[]): Record<string, FieldLook> =>
  Object.fromEntries(stats.map((label) => [label, { label, title: CHARACTERISTICS[label] }]));
