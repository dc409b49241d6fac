import L from 'leaflet';
import { type ReactNode, useEffect } from 'react';
import { useMap } from './useMap.ts';

export function MapPicture({ url }: { url: string }): ReactNode {
  const { canvas } = useMap();
  useEffect(() => {
    const overlay = L.imageOverlay(url, canvas.bounds).addTo(canvas.leaflet);
    return () => void overlay.remove();
  }, [canvas, url]);
  return null;
}
