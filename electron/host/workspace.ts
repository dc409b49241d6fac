import { existsSync } from 'node:fs';
import { attempt, xor } from 'es-toolkit';
import type { z } from 'zod';
import { appCommands } from '#shared/contract/app.ts';
import { type Trouble, backupCommands } from '#shared/features/backups/commands.ts';
import type { AppCommand, Output, Parsed } from '#shared/contract/index.ts';
import type { CoreEvent, Progress, Request } from '#shared/contract/messages.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { backupFolder, realFile } from '#electron/core/file/backups/folder.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { isUnusable } from '#electron/core/file/failures.ts';
import { typedPath } from '#electron/core/file/disk.ts';
import {
  completeWithoutLost,
  describeBackups,
  latestGoodBackup,
  copyOfBackup,
  restoreBackup,
  type Restoring,
} from '#electron/features/backups/index.ts';
import { copySample, SAMPLE_NAME } from '#electron/sample/file.ts';
import { browse, campaignFile } from './folders.ts';
import { OpenCampaign } from './openCampaign.ts';
import {
  campaignFolder,
  forget,
  keepArrangement,
  loadPreferences,
  arrangementOf,
  prefer,
  remember,
} from './preferences.ts';
import { FEATURES } from './features.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';

const HOST_COMMANDS = { ...appCommands, ...backupCommands };

type AppHandlers = {
  [Name in AppCommand]: (input: Parsed<Name>) => Output<Name> | Promise<Output<Name>>;
};

/** The first screen sends these. They can be run again if they turn out to need a rule system. */
const REPEATABLE: AppCommand[] = ['app.state', 'app.open', 'trouble.get'];

/** What the windows of one Arbiter share: the campaign that is open, if any. */
export class Workspace {
  #campaign?: OpenCampaign;
  /** A file that could not be opened, and has a backup to offer or a way to proceed. */
  #refused?: { trouble: Trouble; proceed?: () => void };
  readonly #emit: (event: CoreEvent) => void;
  readonly #onProgress: (progress: Progress) => void;

  readonly #handlers: AppHandlers = {
    'app.state': () => ({
      file: this.file,
      colours: loadPreferences().colours,
      paper: loadPreferences().paper,
      recent: loadPreferences().recent.map(({ file, name }) => ({
        file,
        name,
        missing: !existsSync(file),
      })),
      arrangement: arrangementOf(this.file),
      folder: campaignFolder(),
    }),
    'app.new': ({ name, folder, systems, starter }) => {
      const file = campaignFile(folder, name);
      Campaign.create(file, FEATURES, name, (campaign) => {
        const on = campaign.call('system.list', {});
        for (const id of xor(on, systems ?? on))
          campaign.call('system.switch', { id, on: !on.includes(id) });
        if (starter) campaign.call('ownSystem.start', { from: starter });
      });
      return this.#switchTo(file);
    },
    'app.sample': () => {
      const file = campaignFile(campaignFolder(), SAMPLE_NAME);
      if (!existsSync(file)) copySample(file);
      return this.#switchTo(file);
    },
    'app.open': ({ file }) =>
      this.#mindingLostPictures(typedPath(file), (path, options) => {
        if (options.withoutLost) completeWithoutLost(path);
        return this.#switchTo(path);
      }),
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
    'app.keepArrangement': (changes) => {
      keepArrangement(this.file, changes);
      return null;
    },
    'app.browse': ({ folder }) => browse(folder),

    'backup.list': () => {
      const { file, backups } = this.#required();
      const busy = backups.underWay !== undefined;
      return { file, folder: backupFolder(file), busy, backups: describeBackups(file) };
    },
    'backup.start': () => {
      const { backups } = this.#required();
      backups.start('request');
      this.#emit({ type: 'changed' });
      void backups.underWay?.then(() => this.#emit({ type: 'changed' }));
      return null;
    },
    'backup.restore': ({ file, name }) =>
      this.#mindingLostPictures(typedPath(file), (path, options) =>
        this.#restore(path, name, options),
      ),
    'backup.openCopy': ({ file, name }) =>
      this.#mindingLostPictures(typedPath(file), (path, options) =>
        this.#switchTo(copyOfBackup(path, name, options)),
      ),
    'trouble.get': () => this.#trouble(),
    'trouble.proceed': () => {
      if (!this.#refused?.proceed) return null;
      this.#refused.proceed();
      this.#required().dispatch({ command: 'campaign.reindex', input: {} });
      return null;
    },
    'trouble.dismiss': () => {
      if (this.#refused) this.#refused = undefined;
      else this.#campaign?.dismissNotice();
      this.#emit({ type: 'changed' });
      return null;
    },
  };

  constructor(emit: (event: CoreEvent) => void, onProgress: (progress: Progress) => void) {
    this.#emit = emit;
    this.#onProgress = onProgress;
  }

  get file(): string | null {
    return this.#campaign?.file ?? null;
  }

  dispatch(request: Request): unknown {
    if (Object.hasOwn(HOST_COMMANDS, request.command)) {
      const name = request.command as AppCommand;
      if (!REPEATABLE.includes(name)) allSystems();
      const input = parseOrRefuse(HOST_COMMANDS[name].input() as z.ZodType, request.input);
      return (this.#handlers[name] as (input: unknown) => unknown)(input);
    }
    return this.#required().dispatch(request);
  }

  /** The first screen's questions to the host itself depend on no table. */
  tablesRead(command: string): string[] | undefined {
    return REPEATABLE.includes(command as AppCommand) ? [] : this.#campaign?.tablesRead(command);
  }

  /** Looks for changes from outside, and starts a backup when one is due. */
  tend(): void {
    this.#campaign?.tend();
  }

  #required(): OpenCampaign {
    if (!this.#campaign) throw new Refusal('No campaign is open.');
    return this.#campaign;
  }

  #trouble(): Trouble | null {
    const trouble = this.#refused?.trouble ?? this.#campaign?.trouble;
    if (trouble?.kind !== 'unusable') return trouble ?? null;
    return { ...trouble, offer: latestGoodBackup(trouble.file) };
  }

  /** If pictures are lost, the work is refused, and waits for the user to do without them. */
  #mindingLostPictures<Result>(
    file: string,
    work: (file: string, options: Restoring) => Result,
  ): Result {
    const progress: Restoring['progress'] = (label, done, total) =>
      this.#onProgress({ label, done, total });
    try {
      return work(file, { progress });
    } catch (error) {
      if (error instanceof Refusal && error.code === 'incomplete') {
        const trouble = { file, message: error.message, kind: error.code };
        this.#refused = { trouble, proceed: () => work(file, { progress, withoutLost: true }) };
        this.#emit({ type: 'changed' });
      }
      throw error;
    }
  }

  #restore(file: string, name: string, options: Restoring): string | null {
    if (this.file && realFile(this.file) === realFile(file)) this.#campaign?.release();
    try {
      const kept = restoreBackup(file, name, options);
      this.#switchTo(file);
      return kept;
    } catch (error) {
      // Another backup may be the one to offer now.
      this.#emit({ type: 'changed' });
      throw error;
    }
  }

  #open(file: string): OpenCampaign {
    try {
      return new OpenCampaign(file, {
        onChange: (tables) => this.#emit({ type: 'changed', tables }),
        onProgress: this.#onProgress,
      });
    } catch (error) {
      if (isUnusable(error) && latestGoodBackup(file)) {
        this.#refused = { trouble: { file, message: error.message, kind: 'unusable' } };
        this.#emit({ type: 'changed' });
      }
      throw error;
    }
  }

  /** The present campaign stays open if the next one cannot be opened. */
  #switchTo(file: string | null): null {
    const next = file === null ? undefined : this.#open(file);
    // The one being left goes on the list again, in case it was renamed while open.
    for (const campaign of [this.#campaign, next])
      if (campaign) attempt(() => remember({ file: campaign.file, name: campaign.name }));
    this.#campaign?.close();
    [this.#campaign, this.#refused] = [next, undefined];
    this.#emit({ type: 'opened', file });
    return null;
  }
}
