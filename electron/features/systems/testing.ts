import { testCampaign } from '#electron/testing.ts';

/** A campaign with one more system on, and short ways to act in it. */
export function campaignWith(system: string) {
  const campaign = testCampaign();
  const { call, add, get } = campaign;
  call('system.switch', { id: system, on: true });
  const notesOf = (reportId: number) =>
    call('chronicle.notes', { reportId })
      .notes.map(({ text }) => text)
      .join(' ');
  return {
    ...campaign,
    make: (kind: 'npc' | 'item' | 'realm', name: string, sheet = {}, placeId?: number) =>
      add(kind, name, { placeId, sheets: { [system]: sheet } }),
    sheet: (id: number) => get(id).sheets[system],
    patch: (id: number, patch: Record<string, unknown>) =>
      call('sheet.update', { ids: [id], system, patch }),
    now: () => call('campaign.get', {}).now,
    advance: (seconds: number) => notesOf(call('clock.advance', { seconds })),
    plan(deed: string, actorId: number, given = {}) {
      const form = call('deed.plan', { deed: `${system}.${deed}`, actorId, given });
      return { ...form, values: Object.fromEntries(form.figures.map((f) => [f.label, f.value])) };
    },
    /** With these real dice and no others. Gives the notes of its report. */
    perform(deed: string, actorId: number, given = {}, rolls: number[] = []) {
      const input = { deed: `${system}.${deed}`, actorId, given, rolls, askForDice: true };
      const outcome = call('deed.perform', input);
      if ('wanted' in outcome) throw new Error(`It also rolls ${outcome.wanted.label}.`);
      return notesOf(outcome.reportId);
    },
  };
}
