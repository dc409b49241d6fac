import { z } from 'zod';
import type { Ref } from '#shared/model/entry.ts';
import { requiredText, rowId } from '#shared/values.ts';
import { reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';

export interface AuditCheck {
  name: string;
  open: number;
  accepted: number;
  ignored: boolean;
}

export interface AuditFinding {
  entry: Ref;
  text: string;
  /** What `audit.fix` would do. */
  fix: string | null;
}

const check = requiredText('The name of a check');
const finding = z.strictObject({ entryId: rowId, text: z.string() });

export const auditCommands = {
  /** Every check that has findings, and a page of one: the one named, or else the first. */
  'audit.list': reads<{ checks: AuditCheck[]; shown: string | null; findings: AuditFinding[] }>()(
    () =>
      z.strictObject({ check: check.optional(), accepted: z.boolean().default(false), ...page }),
  ),
  /** Without a finding, every open one of the check that has a fix. Gives how many. */
  'audit.fix': writes<number>()(() => z.strictObject({ check, finding: finding.optional() })),
  'audit.accept': writes()(() =>
    z.strictObject({ check, finding, accepted: z.boolean().default(true) }),
  ),
  'audit.ignore': writes()(() => z.strictObject({ check, ignored: z.boolean() })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    audit: typeof auditCommands;
  }
}
