export { Backlinks } from './Backlinks.tsx';
export { History } from './History.tsx';
