import type { FailureCode } from '../refusal.ts';

export interface Request {
  command: string;
  input: unknown;
  /** Writes that follow each other under the same run are one step: a stretch of typing. */
  run?: string;
}

/** Stops the long job that the core is busy with. The host answers it, not the core. */
export const CANCEL = 'job.cancel';

export interface Failure {
  code: FailureCode;
  message: string;
}

export type Reply = { ok: true; value: unknown } | { ok: false; error: Failure };

export interface Progress {
  label: string;
  done: number;
  total: number;
}

export type CoreEvent =
  /** The open campaign's data changed, in this process or another. */
  | { type: 'changed' }
  /** Another campaign, or none, is open now. */
  | { type: 'opened'; file: string | null }
  | { type: 'progress'; progress: Progress | null };

export type NumberedRequest = Request & { id: number };

/** What comes back over a worker's port or a socket. */
export type HostMessage = { id: number; reply: Reply } | { event: CoreEvent };

export type MenuAction = 'new' | 'open' | 'close' | 'undo' | 'redo' | 'search';

/** What the desktop shell adds to a page, as `window.arbiter`. */
export interface DesktopBridge {
  call(request: Request): Promise<Reply>;
  onEvent(listener: (event: CoreEvent) => void): void;
  onMenu(listener: (action: MenuAction) => void): void;
  /** Runs the system's dialog. Null when the user cancels it. */
  choosePath(what: 'campaign' | 'folder'): Promise<string | null>;
  /** Undo or redo inside a text box that does not save, such as a search box. */
  editText(action: 'undo' | 'redo'): void;
  /** Asked before the window or its campaign closes. The answer says whether everything is saved. */
  onFlush(listener: () => Promise<boolean>): void;
}
