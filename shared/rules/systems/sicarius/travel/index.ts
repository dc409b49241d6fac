import { sendBack, summonBeings, summonKind } from './beings.ts';
import { compel } from './command.ts';
import { discovery } from './discovery.ts';
import { bringEvent, hide } from './events.ts';
import { pulledAcross } from './invitation.ts';
import { journey } from './journey.ts';
import { spiritAway, summonObject } from './objects.ts';

export const travelDeeds = [
  journey,
  summonBeings,
  summonKind,
  summonObject,
  bringEvent,
  sendBack,
  pulledAcross,
  spiritAway,
  compel,
  hide,
  discovery,
];
