export { clearScreen } from './actions.ts';
export { ScreenControls } from './ScreenControls.tsx';
export { StaticMapView } from './StaticMapView.tsx';
export { StaticProse } from './StaticProse.tsx';
