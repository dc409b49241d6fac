export { MapMarker } from './MapMarker.tsx';
export { MapOverlay } from './MapOverlay.tsx';
export { type MapTool, MapView } from './MapView.tsx';
export { Walls } from './Walls.tsx';
export { useMap, useMapPointer, usePixelsAcross } from './useMap.ts';
export { ScreenMap } from './ScreenMap.tsx';
