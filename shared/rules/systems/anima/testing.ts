import { testCampaign } from '#electron/testing.ts';

/** A campaign with Anima on. Its sheets are read loosely, as a test likes them. */
export function animaCampaign() {
  const campaign = testCampaign();
  const { call, add, get } = campaign;
  call('system.switch', { id: 'anima', on: true });
  const sheet = (id: number): ReturnType<typeof JSON.parse> => get(id).sheets.anima;
  return {
    ...campaign,
    sheet,
    npc: (name: string, anima = {}) => add('npc', name, { sheets: { anima } }),
    item: (name: string, anima = {}, placeId?: number) =>
      add('item', name, { sheets: { anima }, placeId }),
    edit: (id: number, patch: Record<string, unknown>) =>
      call('sheet.update', { ids: [id], system: 'anima', patch }),
    plan: (deed: string, actorId: number, given = {}) =>
      call('deed.plan', { deed: `anima.${deed}`, actorId, given }),
    /** Fails unless the deed takes exactly these dice. */
    perform(deed: string, actorId: number, given = {}, rolls: number[] = []) {
      const reportId = campaign.performWith(`anima.${deed}`, actorId, given, rolls);
      return call('chronicle.get', { id: reportId });
    },
    stock: (id: number) =>
      Object.values<{ pp: number; level: number }>(sheet(id).stock).map(({ pp, level }) => [
        pp,
        level,
      ]),
    wait: (seconds: number) => call('clock.advance', { seconds }),
  };
}
