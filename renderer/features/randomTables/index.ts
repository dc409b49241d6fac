export { Roller } from './Roller.tsx';
