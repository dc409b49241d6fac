import { Refusal } from '#shared/refusal.ts';
import { asJob } from './job.ts';
import { printable } from './text.ts';

export async function check(file: string, { repair }: { repair?: boolean }): Promise<void> {
  await asJob(file, async (call) => {
    let { damage, stale } = await call('campaign.check', {});
    if (repair && damage.length === 0 && stale.length > 0) {
      await call('campaign.reindex', {});
      ({ damage, stale } = await call('campaign.check', {}));
    }
    if (damage.length > 0)
      throw new Refusal(`${file} is damaged: ${printable(damage.join('; '))}.`, 'unusable');
    if (stale.length > 0)
      throw new Refusal(
        `${file} has a stale ${stale.join(' and ')} index; "check --repair" rebuilds it.`,
      );
  });
  console.log(`${file} is sound.`);
}
