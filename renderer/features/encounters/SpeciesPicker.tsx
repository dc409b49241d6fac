import { Button, Menu } from '@mantine/core';
import { IconSelector } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { findMode } from '#shared/rules/encounter/modes.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { useSystems } from '#renderer/core/systems.ts';

interface Props {
  mode: string;
  onPick(species: string): unknown;
}

/** Draws nothing unless the fight's rule system can make up its own foes. */
export function SpeciesPicker({ mode, onPick }: Props): ReactNode {
  const charts = useCharts();
  const generator = useSystems()?.find(({ id }) => id === findMode(mode).system)?.generator;
  if (!generator) return null;
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button variant="default" fw="normal" rightSection={<IconSelector size={14} />}>
          Add a species
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah={320} style={{ overflowY: 'auto' }}>
        {generator.species(charts).map((species) => (
          <Menu.Item key={species} onClick={() => onPick(species)}>
            {species}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
