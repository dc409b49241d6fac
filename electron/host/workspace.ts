import { existsSync } from 'node:fs';
import { attempt } from 'es-toolkit';
import type { z } from 'zod';
import { appCommands } from '../../shared/contract/app.ts';
import type { AppCommand, Output, Parsed } from '../../shared/contract/index.ts';
import type { CoreEvent, Progress, Request } from '../../shared/contract/messages.ts';
import { parseOrRefuse, Refusal } from '../../shared/refusal.ts';
import { Campaign } from '../campaign/campaign.ts';
import { fillSample, SAMPLE_NAME } from '../campaign/sample/fill.ts';
import { browse, campaignFile, typedPath } from './folders.ts';
import { campaignFolder, forget, loadPreferences, prefer, remember } from './preferences.ts';

type AppHandlers = { [Name in AppCommand]: (input: Parsed<Name>) => Output<Name> };

/** What the windows of one Arbiter share: the campaign that is open, if any. */
export class Workspace {
  #campaign?: Campaign;
  readonly #emit: (event: CoreEvent) => void;
  readonly #onProgress: (progress: Progress) => void;

  readonly #handlers: AppHandlers = {
    'app.state': () => ({
      file: this.file,
      colours: loadPreferences().colours,
      paper: loadPreferences().paper,
      recent: loadPreferences().recent.map((campaign) => ({
        ...campaign,
        missing: !existsSync(campaign.file),
      })),
      folder: campaignFolder(),
    }),
    'app.new': ({ name, folder }) => {
      const file = campaignFile(folder, name);
      Campaign.create(file, name);
      return this.#switchTo(file);
    },
    'app.sample': () => {
      const file = campaignFile(campaignFolder(), SAMPLE_NAME);
      if (!existsSync(file)) Campaign.create(file, SAMPLE_NAME, fillSample);
      return this.#switchTo(file);
    },
    'app.open': ({ file }) => this.#switchTo(typedPath(file)),
    'app.close': () => this.#switchTo(null),
    'app.forget': ({ file }) => {
      forget(file);
      this.#emit({ type: 'changed' });
      return null;
    },
    'app.prefer': (changes) => {
      prefer(changes);
      this.#emit({ type: 'changed' });
      return null;
    },
    'app.browse': ({ folder }) => browse(folder),
  };

  constructor(emit: (event: CoreEvent) => void, onProgress: (progress: Progress) => void) {
    this.#emit = emit;
    this.#onProgress = onProgress;
  }

  get file(): string | null {
    return this.#campaign?.file ?? null;
  }

  dispatch(request: Request): unknown {
    if (Object.hasOwn(appCommands, request.command)) {
      const name = request.command as AppCommand;
      const input = parseOrRefuse(appCommands[name].input as z.ZodType, request.input);
      return (this.#handlers[name] as (input: unknown) => unknown)(input);
    }
    if (!this.#campaign) throw new Refusal('No campaign is open.');
    return this.#campaign.dispatch(request);
  }

  noticeOutsideWrites(): void {
    if (this.#campaign?.changedElsewhere()) this.#emit({ type: 'changed' });
  }

  /** The present campaign stays open if the next one cannot be opened. */
  #switchTo(file: string | null): null {
    const options = {
      onChange: () => this.#emit({ type: 'changed' }),
      onProgress: this.#onProgress,
    };
    const next = file === null ? undefined : Campaign.open(file, options);
    // The one being left goes on the list again, in case it was renamed while open.
    for (const campaign of [this.#campaign, next]) {
      if (campaign)
        attempt(() =>
          remember({ file: campaign.file, name: campaign.call('campaign.get', {}).name }),
        );
    }
    this.#campaign?.close();
    this.#campaign = next;
    this.#emit({ type: 'opened', file });
    return null;
  }
}
