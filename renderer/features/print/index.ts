export { documentFor, printPath } from './paths.ts';
export { ProfileBody } from './ProfileView.tsx';
