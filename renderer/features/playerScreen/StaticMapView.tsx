import { createElement, type CSSProperties, type ReactNode } from 'react';
import type { StaticMap } from '#shared/features/maps/commands.ts';
import { staticSvg } from '#shared/features/maps/drawing.ts';
import { roundDistance } from '#shared/features/maps/model.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { PIN_ICONS, useTile } from '#renderer/features/maps/index.ts';
import './static.css';

/** With more pins than this, their names would bury the map. */
const MOST_CAPTIONS = 40;
const LONGEST_SCALE_BAR = 0.2;

const percent = (share: number): string => `${share * 100}%`;

/** As large as fits its parent's width and `--map-height`. Numbered pins are for a map with a key. */
export function StaticMapView({
  map,
  numbered,
}: {
  map: StaticMap;
  numbered?: boolean;
}): ReactNode {
  const { name, image, scale, pins } = map;
  const { url } = useTile(image);
  const distance = roundDistance(LONGEST_SCALE_BAR * (scale?.width ?? 1));
  return (
    <div className="static-map" style={{ '--ratio': image.width / image.height } as CSSProperties}>
      {url && <img src={url} alt={`Map: ${name}`} />}
      <svg
        viewBox={`0 0 ${image.width} ${image.height}`}
        aria-hidden
        dangerouslySetInnerHTML={{ __html: staticSvg(map) }}
      />
      {pins.map(({ x, y, name: caption, icon, hidden }, index) => (
        <div
          key={index}
          className="pin"
          data-hidden={hidden || undefined}
          style={{ left: percent(x), top: percent(y) }}
        >
          {icon && createElement(PIN_ICONS[icon], { size: '1.1em' })}
          {numbered && index + 1}
          {!numbered && pins.length <= MOST_CAPTIONS && (
            // Leaning towards the middle keeps a name at the edge on the map.
            <span style={{ translate: `-${percent(x)} ${y > 0.9 ? '-230%' : 0}` }}>{caption}</span>
          )}
        </div>
      ))}
      {scale && (
        <div className="scale" style={{ width: percent(distance / scale.width) }}>
          {formatNumber(distance)} {scale.unit}
        </div>
      )}
    </div>
  );
}
