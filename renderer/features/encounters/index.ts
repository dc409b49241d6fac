export { combatantDrop } from './AddCombatants.tsx';
export { Order } from './Order.tsx';
export { RulesOff } from './Tracker.tsx';
export { Turn } from './Turn.tsx';
export { useFight } from './useFight.ts';
export { PlainPool } from './PlainPool.tsx';
