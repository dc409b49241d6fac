import type { Lane, LaneName, Range } from '../../../shared/model/time.ts';
import { useRead } from '../../core/reads.ts';
import { usePrefix } from '../calendars.ts';

export const LANE_NAMES: Record<LaneName, { title: string; noun: string }> = {
  events: { title: 'Events', noun: 'event' },
  levels: { title: 'C/O changes', noun: 'C/O change' },
  births: { title: 'Births', noun: 'birth' },
};

export function useLane(lane: LaneName, range: Range, offset = 0): Lane | undefined {
  return useRead(`${usePrefix()}timeline.lane`, { lane, range, offset }, { keep: true }).data;
}
