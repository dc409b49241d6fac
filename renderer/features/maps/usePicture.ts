import { useEffect, useState } from 'react';

interface Encoded {
  mediaType: string;
  base64: string;
}

export interface Picture {
  url: string;
  width: number;
  height: number;
}

function toBlob({ mediaType, base64 }: Encoded): Blob {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index += 1) bytes[index] = binary.charCodeAt(index);
  return new Blob([bytes], { type: mediaType });
}

/** The size is the browser's, which has turned a photograph the way that its camera says. */
export function usePicture(encoded: Encoded | undefined): Picture | 'loading' | 'damaged' {
  const [loaded, setLoaded] = useState<{ from: Encoded; picture: Picture | 'damaged' }>();
  useEffect(() => {
    if (!encoded) return undefined;
    const url = URL.createObjectURL(toBlob(encoded));
    const image = new Image();
    let wanted = true;
    const settle = (picture: Picture | 'damaged'): void => {
      if (wanted) setLoaded({ from: encoded, picture });
    };
    image.addEventListener('load', () => settle({ url, width: image.width, height: image.height }));
    image.addEventListener('error', () => settle('damaged'));
    image.src = url;
    return () => {
      wanted = false;
      URL.revokeObjectURL(url);
    };
  }, [encoded]);
  return loaded && loaded.from === encoded ? loaded.picture : 'loading';
}
