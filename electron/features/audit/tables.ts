import { id, integer, table, text } from '#electron/core/file/table.ts';

export const acceptedFindingsTable = table('audit_accepted', {
  entry_id: id,
  check_name: text,
  text,
  accepted_at: integer,
});

export const ignoredChecksTable = table(
  'audit_ignored',
  { check_name: text, ignored_at: integer },
  { title: 'ignored checks of the audit' },
);
