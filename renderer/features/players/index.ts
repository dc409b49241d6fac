export { PlayerLink } from './PlayerLink.tsx';
export { PlayerProse } from './PlayerProse.tsx';
