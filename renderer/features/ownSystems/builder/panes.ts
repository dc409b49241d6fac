import type { ComponentType } from 'react';
import type { SheetDefinition } from '#shared/ownSystems/definition.ts';
import { ConditionsPane, HeldPane } from './ChangesPanes.tsx';
import { ChartsPane } from './ChartsPane.tsx';
import { FieldsPane } from './FieldsPane.tsx';
import { FightPane } from './FightPane.tsx';
import type { PaneProps, Part } from './part.ts';
import { RestsPane, RollsPane } from './RollsPane.tsx';
import { SheetsPane } from './SheetsPane.tsx';

interface Pane {
  /** In the address. */
  id: string;
  title: string;
  Pane: ComponentType<PaneProps>;
  /** What it edits. Its tab is marked while any of that has a mistake. */
  parts?(props: PaneProps): Part<unknown>[];
  /** The preview then leads with the trying of rolls and rests. */
  triesFirst?: true;
  /** Left out, every sheet has it. */
  suits?(sheet: SheetDefinition): boolean;
}

/** The builder's tabs, in order. */
export const PANES: [Pane, ...Pane[]] = [
  { id: 'fields', title: 'Fields', Pane: FieldsPane, parts: ({ sheet }) => [sheet.at('sections')] },
  {
    id: 'rolls',
    title: 'Rolls',
    Pane: RollsPane,
    triesFirst: true,
    parts: ({ sheet }) => [sheet.at('rolls')],
  },
  {
    id: 'conditions',
    title: 'Conditions',
    Pane: ConditionsPane,
    parts: ({ sheet }) => [sheet.at('conditions')],
  },
  {
    id: 'rests',
    title: 'Rests',
    Pane: RestsPane,
    triesFirst: true,
    parts: ({ sheet }) => [sheet.at('rests')],
  },
  { id: 'fight', title: 'Fights', Pane: FightPane, parts: ({ sheet }) => [sheet.at('fight')] },
  {
    id: 'held',
    title: 'While held',
    Pane: HeldPane,
    parts: ({ sheet }) => [sheet.at('whileHeld'), sheet.at('inUse')],
    suits: (sheet) => sheet.for.includes('item') || sheet.whileHeld.length > 0,
  },
  { id: 'charts', title: 'Charts', Pane: ChartsPane, parts: ({ system }) => [system.at('charts')] },
  { id: 'sheets', title: 'Sheets', Pane: SheetsPane },
];
