import { upperFirst } from 'es-toolkit';
import type { Lane, LaneName, Range } from '#shared/features/time/model.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { usePrefix } from '#renderer/core/calendars.ts';

/** What one mark in the lane is called, and the lane itself. */
export function useLaneNames(lane: LaneName): { title: string; noun: string } {
  const scale = useVocabulary().level;
  const nouns = {
    events: 'event',
    levels: `${scale?.abbreviation ?? 'level'} change`,
    births: 'birth',
  };
  return { noun: nouns[lane], title: `${upperFirst(nouns[lane])}s` };
}

export function useLane(lane: LaneName, range: Range, offset = 0): Lane | undefined {
  return useRead(`${usePrefix()}timeline.lane`, { lane, range, offset }, { keep: true }).data;
}
