import { whenDue } from '#shared/rules/world/clock.ts';
import { FUSIONS } from '../gear/exo.ts';
import type { Exo, ItemSheet } from './sheet.ts';

export function scheduleMending(exo: Exo, now: number): void {
  const { reforms } = FUSIONS[exo.fusion];
  if (exo.broken || exo.lostQuality > 0) exo.mendsAt = now + (exo.broken ? reforms : reforms / 2);
  else delete exo.mendsAt;
}

const mendsAt = ({ exo }: ItemSheet): number | undefined => exo?.mendsAt;

export const itemClock = whenDue(mendsAt, ({ exo }, { world, self }) => {
  if (!exo) return;
  if (exo.broken) exo.broken = false;
  else exo.lostQuality = Math.max(0, exo.lostQuality - 5);
  scheduleMending(exo, world.now);
  if (exo.mendsAt === undefined) world.tell({ about: self.id, text: 'Is whole again.' });
});
