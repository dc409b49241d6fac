import { once } from 'es-toolkit';

/** Which of some words are not English, or what one may have been meant as, given the campaign's own words. */
export type Question = { check: string[] } | { correct: string; own: string[] };

const worker = once(
  () => new Worker(new URL('./english.worker.ts', import.meta.url), { type: 'module' }),
);

export function askDictionary(question: Question): Promise<string[]> {
  const { port1, port2 } = new MessageChannel();
  worker().postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.addEventListener('message', ({ data }: MessageEvent<string[]>) => {
      port1.close();
      resolve(data);
    });
    port1.start();
  });
}
