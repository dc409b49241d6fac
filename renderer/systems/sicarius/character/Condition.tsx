import type { ReactNode } from 'react';
import { conditionOf } from '#shared/rules/systems/sicarius/play/condition.ts';
import { amount } from '#shared/rules/systems/sicarius/inputs.ts';
import { wholeNumber } from '#shared/values.ts';
import { viewAs } from '#renderer/core/bindings.ts';
import { optionalNumber } from '#renderer/ui/codecs.ts';
import { NumberField } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, Tile } from '#renderer/ui/layout.tsx';
import type { SheetProps } from '../characterProps.ts';

export function Condition({ sheet, character, derived }: SheetProps): ReactNode {
  function pool(key: 'LIF' | 'POW' | 'LU', name: string, normal: number | undefined): ReactNode {
    if (normal === undefined) return null;
    const current = viewAs<number | undefined, number | undefined>(
      sheet.bind('lost', key),
      'current',
      (lost = 0) => normal - lost,
      (value = normal) => normal - value || undefined,
    );
    const codec = optionalNumber(wholeNumber(`Current ${name}`, -100_000, 100_000));
    return (
      <>
        <NumberField
          label={`Current ${name}`}
          binding={current}
          codec={{ ...codec, parse: (typed) => codec.parse(typed) ?? normal }}
        />{' '}
        /
      </>
    );
  }
  const tally = (key: 'fatigue' | 'karm', name: string): ReactNode => (
    <NumberField
      label={name}
      binding={sheet.bind(key)}
      codec={optionalNumber(amount(name))}
      placeholder="0"
    />
  );
  const slow = (key: 'burn' | 'bone', name: string): ReactNode => (
    <NumberField
      label={name}
      binding={sheet.bind('wounds', key)}
      codec={optionalNumber(amount(name))}
      placeholder="0"
      style={{ width: 56 }}
    />
  );
  const { LIF, POW } = character.core;
  const troubles = conditionOf(character);
  return (
    <div className="condition">
      <Card
        title="Condition"
        tools={troubles.length > 0 && <b className="danger">{troubles.join(' · ')}</b>}
      >
        <div className="tiles">
          <Tile label="LIF" title="Life">
            {pool('LIF', 'LIF', LIF?.value)} <FigureValue {...derived('LIF')} />
          </Tile>
          <Tile label="POW" title="Power">
            {pool('POW', 'POW', POW?.value)} <FigureValue {...derived('POW')} />
          </Tile>
          <Tile label="Luck">
            {pool('LU', 'Luck', character.stats.LU)} {character.stats.LU ?? <FigureValue />}
          </Tile>
          <Tile label="Fatigue">
            {tally('fatigue', 'Fatigue')} / <FigureValue {...derived('FAT')} />
          </Tile>
          <Tile label="Karm">{tally('karm', 'Karm')}</Tile>
        </div>
        {(sheet.data.lost.LIF ?? 0) > 0 && (
          <div className="row wrap muted">
            Of the lost LIF, from heat or cold {slow('burn', 'Burns')} and in bone or nerve{' '}
            {slow('bone', 'Broken bones')}
          </div>
        )}
      </Card>
    </div>
  );
}
