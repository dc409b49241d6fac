import { accessSync, constants, statSync } from 'node:fs';
import { attempt } from 'es-toolkit';
import type { Trouble } from '#shared/features/backups/commands.ts';
import type { Request } from '#shared/contract/messages.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { spareLatestBackup } from '#electron/core/file/backups/folder.ts';
import { Campaign, type CampaignOptions } from '#electron/core/campaign.ts';
import { isUnusable } from '#electron/core/file/failures.ts';
import {
  descendsFrom,
  type HistoryPosition,
  historyPosition,
} from '#electron/core/journal/lineage.ts';
import { BackupSchedule } from '#electron/features/backups/index.ts';
import { FEATURES } from './features.ts';

type Options = CampaignOptions & { onChange(tables?: string[]): void };

const READ_ONLY = ' is read-only, so nothing that you change can be saved.';

/** Which file is at a path, and how it stands. Both are empty when there is none. */
function lookAt(file: string): { identity: string; state: string } {
  const [, status] = attempt(() => statSync(file, { bigint: true }));
  if (!status) return { identity: '', state: '' };
  const identity = `${status.dev} ${status.ino}`;
  return { identity, state: `${identity} ${status.size} ${status.mtimeNs} ${status.mode}` };
}

function readOnlyNotice(file: string): string | undefined {
  const [denied] = attempt(() => accessSync(file, constants.W_OK));
  return denied ? file + READ_ONLY : undefined;
}

/** A campaign that stays open for hours, while scripts, sync tools and disks do things to its file. */
export class OpenCampaign {
  readonly file: string;
  readonly backups: BackupSchedule;
  readonly #options: Options;
  #campaign: Campaign;
  /** The file that the connection holds, which need not be the one at the path any more. */
  #held: string;
  #seen: string;
  #position: HistoryPosition | null = null;
  #unusable?: string;
  #notice?: string;
  #rescueFailure: unknown;

  constructor(file: string, options: Options) {
    this.file = file;
    this.#options = options;
    ({ identity: this.#held, state: this.#seen } = lookAt(file));
    this.#campaign = this.#connect();
    this.#notePosition();
    this.backups = new BackupSchedule(
      () => this.#campaign.store,
      (failure) => this.#backupFailed(failure),
    );
    this.#notice = readOnlyNotice(file);
  }

  get trouble(): Omit<Trouble, 'offer'> | undefined {
    const { file } = this;
    if (this.#unusable)
      return { file, kind: 'unusable', message: `${this.#unusable} Nothing is saved to it.` };
    return this.#notice ? { file, kind: 'notice', message: this.#notice } : undefined;
  }

  get name(): string {
    return this.#campaign.call('campaign.get', {}).name;
  }

  dismissNotice(): void {
    this.#notice = undefined;
  }

  dispatch(request: Request): unknown {
    this.#follow();
    // Writing to a damaged file spreads the damage. Reading and exporting may still save something.
    if (this.#unusable && (this.#campaign.isWrite(request.command) || !this.#isConnected()))
      throw new Refusal(this.#unusable, 'unusable');
    try {
      return this.#campaign.dispatch(request);
    } catch (error) {
      if (isUnusable(error)) this.#giveUp(error);
      throw error;
    }
  }

  tablesRead(command: string): string[] | undefined {
    return this.#campaign.tablesRead(command);
  }

  /** Called twice a second. */
  tend(): void {
    this.#follow();
    if (this.#unusable) return;
    if (this.#campaign.changedElsewhere()) this.#changed();
    this.backups.tend();
  }

  /** Lets go of the file so that it can be replaced. Any later use connects to it again. */
  release(): void {
    this.backups.stop();
    this.#campaign.close();
    this.#seen = 'released';
  }

  close(): void {
    this.backups.stop();
    if (!this.#unusable && this.#isConnected()) this.backups.leave();
    this.#campaign.close();
  }

  #isConnected(): boolean {
    return this.#campaign.store.database.open;
  }

  #connect(): Campaign {
    const onChange = (tables?: string[]): void => {
      this.#seen = lookAt(this.file).state;
      this.#changed(tables);
    };
    return Campaign.open(this.file, FEATURES, { ...this.#options, onChange });
  }

  /** Damage in the way is left for a command or a backup to report. */
  #notePosition(): void {
    [, this.#position] = attempt(() => historyPosition(this.#campaign.store));
  }

  #isOverwritten(): boolean {
    const position = this.#position;
    return !!position && attempt(() => descendsFrom(this.#campaign.store, position))[1] === false;
  }

  #changed(tables?: string[]): void {
    this.#notePosition();
    this.backups.noteChange();
    this.#options.onChange(tables);
  }

  #giveUp(error: unknown): void {
    if (this.#unusable === messageOf(error)) return;
    this.#unusable = messageOf(error);
    this.#options.onChange();
  }

  #backupFailed(failure: unknown): void {
    if (isUnusable(failure)) return this.#giveUp(failure);
    this.#notice = messageOf(failure);
    this.#options.onChange();
  }

  /**
   * Connects afresh whenever anything else has touched the file. SQLite alone would not do: it
   * takes a file that was copied over this one for the same, if both have had as many commits.
   */
  #follow(): void {
    const { identity, state } = lookAt(this.file);
    if (state === this.#seen) return;
    const replaced = identity !== this.#held && this.#isConnected();
    // The connection is now the only way to what the old file held.
    if (replaced && !this.#unusable)
      [this.#rescueFailure] = attempt(() => this.backups.backUpNow('replacement'));
    try {
      this.#reconnect(identity, replaced);
    } catch (error) {
      // A lock passes, so the next look tries again.
      if (!isUnusable(error) && !replaced) throw error;
      this.#giveUp(identity ? error : `${this.file} was moved or deleted while it was open.`);
      if (!isUnusable(error)) return;
    }
    this.#seen = state;
  }

  #reconnect(identity: string, replaced: boolean): void {
    if (replaced) this.backups.stop();
    const next = this.#connect();
    this.#campaign.close();
    [this.#campaign, this.#held, this.#unusable] = [next, identity, undefined];
    if (this.#notice?.endsWith(READ_ONLY) ?? true) this.#notice = readOnlyNotice(this.file);
    if (replaced) {
      const fate = this.#rescueFailure ?? 'What it held before is among the backups.';
      this.#notice = `${this.file} was replaced while it was open, perhaps by a sync tool. You now see the new file. ${messageOf(fate)}`;
    } else if (this.#isOverwritten()) {
      const fate = spareLatestBackup(this.file)
        ? 'Of the old ones, the backups have all but what was changed after the last of them.'
        : 'The old ones have no backup.';
      this.#notice = `${this.file} was overwritten while it was open, perhaps by a sync tool. You now see the new contents. ${fate}`;
    }
    this.#changed();
  }
}
