import type { ReactNode } from 'react';
import { type MapScale, roundDistance } from '#shared/features/maps/model.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { usePixelsAcross } from './useMap.ts';

const LONGEST_SCALE_BAR = 120;

export function ScaleBar({ scale }: { scale: MapScale }): ReactNode {
  const perPixel = scale.width / usePixelsAcross();
  const distance = roundDistance(LONGEST_SCALE_BAR * perPixel);
  return (
    <div className="map-scale small" style={{ width: distance / perPixel }}>
      {formatNumber(distance)} {scale.unit}
    </div>
  );
}
