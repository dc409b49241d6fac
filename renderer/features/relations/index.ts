export { PlaceTree } from './PlaceTree.tsx';
