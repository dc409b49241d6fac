export { ArmsCard } from './ArmsCard.tsx';
export { FighterCard } from './FighterCard.tsx';
