import type { ReactNode } from 'react';
import { conditionOf } from '#shared/rules/systems/sicarius/play/condition.ts';
import { viewAs } from '#renderer/core/bindings.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, Tile } from '#renderer/ui/layout.tsx';
import { SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';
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
    const field = {
      type: 'number',
      label: `Current ${name}`,
      min: -100_000,
      max: 100_000,
      initial: normal,
    } as const;
    return (
      <>
        <BoundControl field={field} binding={current} /> /
      </>
    );
  }
  const tally = (key: 'fatigue' | 'karm', name: string): ReactNode => (
    <SheetField sheet={sheet} name={key} label={name} placeholder="0" />
  );
  const slow = (key: 'burn' | 'bone', name: string): ReactNode => (
    <SheetField
      sheet={partOf(sheet, 'wounds')}
      name={key}
      label={name}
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
          <Tile label="Life" title="LIF">
            {pool('LIF', 'LIF', LIF?.value)} <FigureValue {...derived('LIF')} />
          </Tile>
          <Tile label="Power" title="POW">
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
