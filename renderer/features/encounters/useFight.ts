import { memoize } from 'es-toolkit';
import { useMemo } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import type { Fight } from '#shared/rules/encounter/mode.ts';
import { modesOf, viewFight } from '#shared/rules/encounter/modes.ts';
import { useCharts, useRead } from '#renderer/core/reads.ts';
import { useSystems } from '#renderer/core/systems.ts';

export interface FightProps {
  encounter: Encounter;
  fight: Fight;
}

/** An encounter that comes without its `fight` runs by a rule system that is off. */
export function useFight(id: number | undefined): Partial<FightProps> & { error: Error | null } {
  const { data, error } = useRead('encounter.get', { id: id ?? 0 }, { enabled: id !== undefined });
  const [systems, charts] = [useSystems(), useCharts()];
  const encounter = systems && !error ? data : undefined;
  const isOn = modesOf(systems ?? []).some((mode) => mode.id === encounter?.mode);
  const fight = useMemo(() => {
    if (!encounter || !isOn) return undefined;
    const { map, ...rest } = encounter;
    const viewed = viewFight({ ...structuredClone(rest), map }, charts);
    // The map, the order and the turn each ask about everyone, and no move is made on this copy.
    return Object.assign(viewed, { standing: memoize(viewed.standing.bind(viewed)) });
  }, [encounter, isOn, charts]);
  return { encounter, fight, error };
}
