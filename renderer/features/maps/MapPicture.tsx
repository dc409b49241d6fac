import L from 'leaflet';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { levelToFit, type MapImage, TILE_SIDE } from '#shared/features/maps/tiles.ts';
import { thumbnailAddress } from '#shared/model/pictureAddress.ts';
import { ask } from '#renderer/core/connection.ts';
import { tileUrl, useTile, useTileCommand } from './useTile.ts';
import { TileLayer, type TileSource } from './tileLayer.ts';
import { useMap } from './useMap.ts';

export function MapPicture({ image }: { image: MapImage }): ReactNode {
  const { canvas } = useMap();
  const { mapId: id, version } = image;
  const command = useTileCommand(image);
  const source = useMemo(
    (): TileSource => ({ version, fetch: (tile) => ask(command, { id, tile }).then(tileUrl) }),
    [command, id, version],
  );
  const layer = useRef<TileLayer>(undefined);
  const firstSource = useEffectEvent(() => source);
  useEffect(() => {
    const added = new TileLayer(canvas, firstSource()).addTo(canvas.leaflet);
    layer.current = added;
    return () => void added.remove();
  }, [canvas]);
  useEffect(() => layer.current?.setSource(source), [source]);

  // The coarsest tile lies under the others, so that a pan never meets a hole.
  const { url, error } = useTile(image, { level: levelToFit(image, TILE_SIDE), column: 0, row: 0 });
  // A large picture takes a while to decode, and its thumbnail is kept from the last time.
  const blurred = url ?? (image.picture && thumbnailAddress(image.picture));
  // One element serves for both, so that the first stays until the second has loaded.
  const backdrop = useMemo(
    () => L.imageOverlay('', canvas.bounds, { pane: 'tilePane', zIndex: 0 }),
    [canvas],
  );
  useEffect(() => () => void backdrop.remove(), [backdrop]);
  useEffect(() => {
    if (blurred) backdrop.setUrl(blurred).addTo(canvas.leaflet);
    else backdrop.remove();
  }, [backdrop, canvas, blurred]);
  return !url && <p className="map-notice">{error?.message ?? 'Opening the picture…'}</p>;
}
