export { RollButton } from './RollButton.tsx';
