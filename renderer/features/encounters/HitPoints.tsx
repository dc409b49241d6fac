import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import {
  fullHitPoints,
  hitPointsLeft,
  initiativeDice,
  PLAIN_SYSTEM,
  plainSheet,
  USUAL_INITIATIVE,
} from '#shared/rules/encounter/plainSheet.ts';
import { wholeNumber } from '#shared/values.ts';
import { type Binding, bindRow, viewAs } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { numberCodec, optional, optionalNumber, textCodec } from '#renderer/ui/codecs.ts';
import { Field, NumberField } from '#renderer/ui/fields.tsx';
import { Card, Labelled } from '#renderer/ui/layout.tsx';

/** What a character has kept from encounters of plain initiative. */
export function HitPoints({ entry: { id, sheets } }: { entry: Entry }): ReactNode {
  const sheet = plainSheet.parse(sheets[PLAIN_SYSTEM]);
  const full = sheet.hitPoints;
  const at = <Value,>(key: string): Binding<Value> =>
    bindRow('plainSheet.update', { ...sheet, id }, key);
  const restore = sheet.lost > 0 && (
    <Button
      variant="default"
      onClick={() => void act('plainSheet.update', { id, set: { lost: 0 } })}
    >
      Heal fully
    </Button>
  );
  return (
    <Card title="Hit points" tools={restore}>
      <div className="form">
        {full !== undefined && (
          <Labelled label="Left">
            <NumberField
              label="Hit points left"
              binding={viewAs(
                at<number>('lost'),
                'left',
                (lost) => hitPointsLeft({ ...sheet, lost }),
                (left) => full - left,
              )}
              codec={numberCodec(wholeNumber('Hit points left', 0, full))}
            />
          </Labelled>
        )}
        <Labelled label="When unhurt">
          <NumberField
            label="Hit points when unhurt"
            binding={at<number | undefined>('hitPoints')}
            codec={optionalNumber(fullHitPoints)}
          />
        </Labelled>
        <Labelled label="Initiative dice">
          <Field
            label="Initiative dice"
            placeholder={USUAL_INITIATIVE}
            binding={at<string | undefined>('initiative')}
            codec={{ ...optional(textCodec(initiativeDice)), deferred: true }}
          />
        </Labelled>
      </div>
    </Card>
  );
}
