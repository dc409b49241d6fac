import {
  CHARACTERISTICS,
  type Characteristic,
} from '#shared/rules/systems/anima/character/sheet.ts';
import type { FieldLook } from '#renderer/ui/sheet/SheetField.tsx';

export const statLabels = (stats: readonly Characteristic[]): Record<string, FieldLook> =>
  Object.fromEntries(stats.map((label) => [label, { label, title: CHARACTERISTICS[label] }]));
