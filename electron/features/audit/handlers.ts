import { sortBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { requireRef } from '#electron/core/entries/read.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { Survey } from './survey.ts';
import { acceptedFindingsTable, ignoredChecksTable } from './tables.ts';

const GONE = 'That is no longer among the findings.';

export const auditHandlers: Handlers<'audit.'> = {
  'audit.list'(context, { check, accepted, offset, limit }) {
    const { store } = context;
    const survey = new Survey(context);
    const ignored = store.values<string>('SELECT check_name FROM audit_ignored');
    const checks = sortBy(
      [...survey.counts()].map(([name, counts]) => ({
        name,
        ...counts,
        ignored: ignored.includes(name),
      })),
      [({ open, ignored: off }) => Number(off || open === 0), 'name'],
    );
    const shown = (checks.find(({ name }) => name === check) ?? checks[0])?.name;
    if (shown === undefined) return { checks, shown: null, findings: [] };
    const findings = survey.list(shown, accepted, offset, limit).map((listed) => ({
      entry: requireRef(store, listed.entryId),
      text: listed.text,
      fix: survey.problem(shown, listed)?.fix?.label ?? null,
    }));
    return { checks, shown, findings };
  },

  'audit.fix'(context, { check, finding }) {
    const survey = new Survey(context);
    if (finding && !survey.problem(check, finding)) throw new Refusal(GONE);
    const labels: string[] = [];
    context.each('Fixing', finding ? [finding] : survey.list(check, false), (listed) => {
      const fix = survey.problem(check, listed)?.fix;
      fix?.apply();
      if (fix) labels.push(fix.label);
    });
    if (labels.length === 0) throw new Refusal('This has to be put right by hand, on the entry.');
    const label = finding
      ? `${labels[0]}, for ${requireRef(context.store, finding.entryId).name}`
      : `Fix ${countOf(labels.length, 'finding')} of "${check}"`;
    return { label, value: labels.length };
  },

  'audit.accept'(context, { check, finding, accepted }) {
    const { store, wallClock } = context;
    const { name } = requireRef(store, finding.entryId);
    const key = { entry_id: finding.entryId, check_name: check, text: finding.text };
    store.delete(acceptedFindingsTable, key);
    if (accepted) {
      if (!new Survey(context).problem(check, finding)) throw new Refusal(GONE);
      store.insert(acceptedFindingsTable, { ...key, accepted_at: wallClock() });
    }
    return done(`${accepted ? 'Accept' : 'Reopen'} a finding on ${name}`);
  },

  'audit.ignore'({ store, wallClock }, { check, ignored }) {
    store.delete(ignoredChecksTable, { check_name: check });
    if (ignored) store.insert(ignoredChecksTable, { check_name: check, ignored_at: wallClock() });
    return done(`${ignored ? 'Ignore' : 'Stop ignoring'} the check "${check}"`);
  },
};
