// Only pages and their text are drawn. A PDF's scripts, forms and links are never loaded.
import {
  getDocument,
  GlobalWorkerOptions,
  PDFDataRangeTransport,
  type PDFDocumentLoadingTask,
  type PDFDocumentProxy,
  TextLayer,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { AttachedFile } from '#shared/model/file.ts';
import { fetchContent } from './content.ts';

GlobalWorkerOptions.workerSrc = new URL(
  'pdfjs-dist/legacy/build/pdf.worker.min.mjs',
  import.meta.url,
).href;

/** A poster of a page, zoomed in, would take more than a canvas can hold. */
const MAX_PIXELS = 2 ** 24;
const PART_BYTES = 2 ** 18;

/** The build puts these beside the page. */
const resources = (folder: string): string => new URL(`pdf/${folder}/`, location.href).href;

/** Only the parts that a page needs are read. pdf.js would ask for parts by itself only over HTTP. */
export function openPdf(
  file: Pick<AttachedFile, 'hash' | 'bytes'>,
  onFailure: (error: Error) => void,
): PDFDocumentLoadingTask {
  const range = new PDFDataRangeTransport(file.bytes, null);
  range.requestDataRange = (begin, end) =>
    void fetchContent(file.hash, { Range: `bytes=${begin}-${end - 1}` })
      .then(async (response) => range.onDataRange(begin, await response.bytes()))
      .catch(onFailure);
  return getDocument({
    range,
    rangeChunkSize: PART_BYTES,
    disableAutoFetch: true,
    disableStream: true,
    cMapUrl: resources('cmaps'),
    standardFontDataUrl: resources('standard_fonts'),
    wasmUrl: resources('wasm'),
    // The page's security policy allows no WebAssembly.
    useWasm: false,
  });
}

/** A page of this width, under a layer of text that can be selected and read aloud. */
export async function drawPage(
  pdf: PDFDocumentProxy,
  number: number,
  width: number,
): Promise<HTMLElement> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * viewport.height)));
  const sharp = page.getViewport({ scale: viewport.scale * density });
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [sharp.width, sharp.height];
  const text = Object.assign(document.createElement('div'), { className: 'pdf-text' });
  const sheet = Object.assign(document.createElement('div'), { className: 'pdf-page' });
  sheet.style.width = `${width}px`;
  sheet.style.setProperty('--total-scale-factor', String(viewport.scale * viewport.userUnit));
  sheet.append(canvas, text);
  await Promise.all([
    page.render({ canvas, viewport: sharp }).promise,
    new TextLayer({
      textContentSource: page.streamTextContent(),
      container: text,
      viewport,
    }).render(),
  ]);
  page.cleanup();
  return sheet;
}
