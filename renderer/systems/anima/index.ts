import type { SystemView } from '../view.ts';

export const animaView: SystemView = { id: 'anima', sections: {} };
