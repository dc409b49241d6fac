export { RealmDetails, RealmLedger, RealmLevelCard } from './RealmSections.tsx';
export { DayMarker } from './DayMarker.tsx';
export { useOutlook, type ViewedRealm } from './useOutlook.ts';
export { OnThatDay } from './OnThatDay.tsx';
export { WhatMovesIt } from './WhatMovesIt.tsx';
export { MovesOfLine } from './moveParts.tsx';
