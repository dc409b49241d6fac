import { createElement, type CSSProperties, type ReactNode } from 'react';
import type { StaticMap } from '#shared/features/maps/commands.ts';
import { staticSvg } from '#shared/features/maps/drawing.ts';
import { roundDistance } from '#shared/features/maps/model.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { PIN_ICONS, useTile } from '#renderer/features/maps/index.ts';
import { StaticProse } from '#renderer/features/playerScreen/index.ts';

const LONGEST_SCALE_BAR = 0.2;

const percent = (share: number): string => `${share * 100}%`;

/** A map with numbered pins, over the key to them. */
export function PrintedMap({ map }: { map: StaticMap }): ReactNode {
  const { image, scale, pins } = map;
  const { url } = useTile(image);
  const distance = roundDistance(LONGEST_SCALE_BAR * (scale?.width ?? 1));
  return (
    <>
      <div
        className="static-map"
        style={{ '--ratio': image.width / image.height } as CSSProperties}
      >
        {url && <img src={url} alt={`Map: ${map.name}`} />}
        <svg
          viewBox={`0 0 ${image.width} ${image.height}`}
          aria-hidden
          dangerouslySetInnerHTML={{ __html: staticSvg(map) }}
        />
        {pins.map(({ x, y, icon, hidden }, index) => (
          <div
            key={index}
            className="pin"
            data-hidden={hidden || undefined}
            style={{ left: percent(x), top: percent(y) }}
          >
            {icon && createElement(PIN_ICONS[icon], { size: '1.1em' })}
            {index + 1}
          </div>
        ))}
        {scale && (
          <div className="scale" style={{ width: percent(distance / scale.width) }}>
            {formatNumber(distance)} {scale.unit}
          </div>
        )}
      </div>
      <ol className="key">
        {pins.map(({ name, note, hidden }, index) => (
          <li key={index} className="run-in">
            <b>{name}</b> {hidden && '(hidden) '}
            <StaticProse text={note} />
          </li>
        ))}
      </ol>
    </>
  );
}
