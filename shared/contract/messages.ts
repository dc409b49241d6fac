import type { FailureCode } from '#shared/refusal.ts';

export interface Request {
  command: string;
  input: unknown;
  /** Writes that follow each other under the same run are one step: a stretch of typing. */
  run?: string;
}

/** Stops the long job that the core is busy with. The host answers it, not the core. */
export const CANCEL = 'job.cancel';

/** Also the host's. It answers with an address for the page to open, or null once it has opened a window. */
export const OPEN_PLAYER_SCREEN = 'host.openPlayerScreen';

export interface Failure {
  code: FailureCode;
  message: string;
}

export type Reply =
  /** With `tables`, the value holds for as long as writes leave those tables alone. */
  { ok: true; value: unknown; tables?: string[] } | { ok: false; error: Failure };

export interface Progress {
  label: string;
  done: number;
  /** 0 while it is not known. */
  total: number;
}

export type CoreEvent =
  /** The open campaign's data changed, in this process or another. Without `tables`, anything may have. */
  | { type: 'changed'; tables?: string[] }
  /** Another campaign, or none, is open now. */
  | { type: 'opened'; file: string | null }
  | { type: 'progress'; progress: Progress | null };

export type NumberedRequest = Request & { id: number };

/** What comes back over a worker's port or a socket. */
export type HostMessage = { id: number; reply: Reply } | { event: CoreEvent };

export type MenuAction =
  | 'new'
  | 'open'
  | 'close'
  | 'undo'
  | 'redo'
  | 'search'
  | 'back'
  | 'forward'
  | 'manual'
  | 'shortcuts'
  | 'credits';

/** A page's way to the core. On the desktop it is all that the player screen gets. */
export interface Transport {
  call(request: Request): Promise<Reply>;
  onEvent(listener: (event: CoreEvent) => void): void;
}

/** What the desktop shell adds to a page, as `window.arbiter`. */
export interface DesktopBridge extends Transport {
  onMenu(listener: (action: MenuAction) => void): void;
  /** Runs the system's dialog, in the folder `from` or else the latest campaign's. Null when the user cancels it. */
  choosePath(what: 'campaign' | 'folder', from?: string): Promise<string | null>;
  /** Undo or redo inside a text box that does not save, such as a search box. */
  editText(action: 'undo' | 'redo'): void;
  /** Asks where, and saves the page as it would print. */
  savePdf(title: string): Promise<void>;
  /** Asked before the window or its campaign closes. The answer says whether everything is saved. */
  onFlush(listener: () => Promise<boolean>): void;
}
