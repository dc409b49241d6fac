import { Button } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import { randomInt } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { choiceField } from '#shared/rules/form/field.ts';
import {
  generateTreasure,
  type Hoard,
  HOARDS,
  treasureLimits,
} from '#shared/rules/systems/sicarius/library/treasure.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { FormFields } from '#renderer/ui/form/Form.tsx';
import { realmOptions, useSicariusRealms } from '../realms.ts';
import { Finds, itemFind } from './Finds.tsx';

const newSeed = (): number => randomInt(1, 1_000_000);

export function Treasure(): ReactNode {
  const [charts, realms] = [useCharts(), useSicariusRealms()];
  const [chosen, setChosen] = useState<{ realm?: string; hoard: Hoard }>({ hoard: 'A strongbox' });
  const [seed, setSeed] = useState(newSeed);
  const realm = realms.find(({ id }) => String(id) === chosen.realm) ?? realms[0];
  const level = realm?.level ?? null;
  const options = { hoard: chosen.hoard, level, techLevel: realm?.details.techLevel, seed };
  const { finds, pow } = treasureLimits(options);
  const fields = [
    ...(realm ? [choiceField('realm', 'Realm', realmOptions(realms))] : []),
    choiceField('hoard', 'How much', Object.keys(HOARDS)),
  ];
  return (
    <Finds
      finds={generateTreasure(options, charts).map((item) => itemFind(item, charts, level))}
      placeId={realm?.id}
    >
      <FormFields
        fields={fields}
        typed={chosen}
        onChange={(typed) => setChosen(typed as typeof chosen)}
      />
      <Button
        variant="default"
        data-repeats
        leftSection={<IconDice5 size={15} />}
        onClick={() => setSeed(newSeed())}
      >
        Re-roll
      </Button>
      <p className="muted">
        <FigureValue figure={finds} /> to find, of up to <FigureValue figure={pow} /> POW each
      </p>
    </Finds>
  );
}
