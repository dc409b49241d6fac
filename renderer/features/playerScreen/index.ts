export { clearScreen } from './actions.ts';
export { ScreenControls } from './ScreenControls.tsx';
export { StaticProse } from './StaticProse.tsx';
