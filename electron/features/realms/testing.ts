import { DAY } from '#shared/rules/calendar/units.ts';
import { testCampaign } from '#electron/testing.ts';

export function realmCampaign(level = -6) {
  const campaign = testCampaign();
  const { call, add } = campaign;
  const realm = add('realm', 'Tessaly', { level });
  const now = () => call('campaign.get', {}).now;
  const inDays = (days: number) => now() + days * DAY;
  const ledger = (id = realm) => call('realm.list', {}).find((one) => one.id === id)?.ledger ?? [];
  return {
    ...campaign,
    realm,
    now,
    inDays,
    ledger,
    levels: () => ledger().map((line) => line.level),
    days: (count: number) => call('clock.advance', { seconds: count * DAY }),
    drift: (toward: number, days: number) =>
      call('entry.update', { id: realm, set: { details: { drift: { toward, days } } } }),
    event(name: string, days: number, amount: number, more = {}) {
      const [eventId = 0] = call('event.create', { events: [{ name, at: inDays(days), ...more }] });
      call('move.add', { cause: { eventId }, realmId: realm, amount });
      return eventId;
    },
  };
}
