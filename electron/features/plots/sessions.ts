import type { Parsed } from '#shared/contract/index.ts';
import {
  describeLines,
  followingName,
  type SessionHead,
  unusedLines,
} from '#shared/features/plots/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { appendLine } from './lines.ts';
import { nextPlanned, readSession, recapOf, sessionHead } from './read.ts';
import { requireLive } from '#electron/core/entries/read.ts';
import { gameSessionsTable, plotLinesTable } from './tables.ts';

function writeSession(
  store: Store,
  session: SessionHead & { recap: string },
  set: Parsed<'session.update'>['set'],
): void {
  const { status = session.status, date = session.date, recap = session.recap } = set;
  store.upsert(gameSessionsTable, { entry_id: session.id, status, date, recap });
}

export const sessionHandlers: Handlers<'session.'> = {
  'session.get': ({ store }, { id }) => readSession(store, id),

  'session.next'({ store }) {
    const next = nextPlanned(store);
    return next ? readSession(store, next.id) : null;
  },

  'session.update'({ store }, { id, set, base }) {
    const session = { ...sessionHead(store, id), recap: recapOf(store, id) };
    assertFresh(session, base);
    if (Object.keys(set).length > 0) writeSession(store, session, set);
    return done(
      set.status
        ? `Mark ${session.name} as ${set.status}`
        : `Change the ${Object.keys(set).join(' and ')} of ${session.name}`,
    );
  },

  'session.carryOver'({ store }, { id }) {
    const session = readSession(store, id);
    requireLive(store, id);
    const unused = unusedLines(session);
    if (unused.length === 0)
      throw new Refusal(`${session.name} has no unused scene, clue or checklist item.`);
    const name = session.next?.name ?? followingName(session.name);
    const nextId = session.next?.id ?? createEntry(store, { kind: 'session', name });

    for (const line of unused) {
      store.update(plotLinesTable, appendLine(store, nextId, line.type, line.text), {
        notes: line.notes,
        about_id: line.about?.id,
        carried_from_id: id,
      });
      store.delete(plotLinesTable, line.id);
    }
    writeSession(store, session, { status: 'played' });
    return { value: nextId, label: `Carry ${describeLines(unused)} over to ${name}` };
  },
};
