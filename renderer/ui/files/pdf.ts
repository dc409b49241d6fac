// Only pages and their text are drawn. A PDF's scripts, forms and links are never loaded.
import {
  getDocument,
  GlobalWorkerOptions,
  type PDFDocumentLoadingTask,
  type PDFDocumentProxy,
  TextLayer,
} from 'pdfjs-dist/legacy/build/pdf.mjs';

GlobalWorkerOptions.workerSrc = new URL(
  'pdfjs-dist/legacy/build/pdf.worker.min.mjs',
  import.meta.url,
).href;

/** A poster of a page, zoomed in, would take more than a canvas can hold. */
const MAX_PIXELS = 2 ** 24;

/** The build puts these beside the page. */
const resources = (folder: string): string => new URL(`pdf/${folder}/`, location.href).href;

export function openPdf(data: ArrayBuffer): PDFDocumentLoadingTask {
  return getDocument({
    data,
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
