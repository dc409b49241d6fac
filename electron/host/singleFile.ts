import type { Progress, Request } from '#shared/contract/messages.ts';
import { Refusal } from '#shared/refusal.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { FEATURES } from './features.ts';

/** These change no campaign, but do write other files. */
const WRITES_FILES = /^(upload\.|transfer\.(?!paste))/;

export interface SingleFileOptions {
  file: string;
  readOnly?: boolean;
}

/** Stands in for the Workspace on a thread that serves one campaign, with no preferences and no backups. */
export class SingleFile {
  readonly #options: SingleFileOptions;
  readonly #onProgress: (progress: Progress) => void;
  #campaign?: Campaign;

  constructor(options: SingleFileOptions, onProgress: (progress: Progress) => void) {
    this.#options = options;
    this.#onProgress = onProgress;
  }

  dispatch(request: Request): unknown {
    const { command } = request;
    if (command === 'app.close') return this.#campaign?.close();
    const campaign = (this.#campaign ??= this.#open());
    if (this.#options.readOnly && (campaign.isWrite(command) || WRITES_FILES.test(command)))
      throw new Refusal('This thread only reads.');
    return campaign.dispatch(request);
  }

  #open(): Campaign {
    const campaign = Campaign.open(this.#options.file, FEATURES, { onProgress: this.#onProgress });
    if (this.#options.readOnly) campaign.store.database.pragma('query_only = ON');
    return campaign;
  }
}
