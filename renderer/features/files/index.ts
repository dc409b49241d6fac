export { AttachButton } from './AttachButton.tsx';
