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
  const fight = useMemo(
    () => (encounter && isOn ? viewFight(structuredClone(encounter), charts) : undefined),
    [encounter, isOn, charts],
  );
  return { encounter, fight, error };
}
