import type { Patch } from '#shared/model/patch.ts';
import type { Charts } from './chart.ts';
import type { Scene } from './world/questions.ts';

/** Something that is off on a sheet. Once accepted, it stays so until its text changes. */
export interface Finding {
  /** The heading that it is listed under, such as "Overspent points". */
  check: string;
  /** One sentence, with the numbers, that does not name the entry. */
  text: string;
  /** A change to the sheet that puts it right, where one is plain. */
  fix?: { label: string; patch: Patch };
}

export interface Audit<Data> {
  /** What the sheet shows by itself. It runs whenever the sheet is saved, and is kept in an index. */
  check(data: Data, charts: Charts): Finding[];
  /** Checks that need other entries run when the audit is opened, so `applies` must pass few sheets. */
  inWorld?: {
    applies(data: Data): boolean;
    check(data: Data, scene: Scene): Finding[];
  };
}
