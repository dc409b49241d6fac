import { PLAYERS_PATH } from '#renderer/ui/navigation.ts';

export function calendarPath(realmId: number | null, forPlayers = false): string {
  return `${forPlayers ? PLAYERS_PATH : ''}/calendar${realmId === null ? '' : `/${realmId}`}`;
}
