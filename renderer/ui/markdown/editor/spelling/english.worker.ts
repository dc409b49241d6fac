import { answer } from './dictionary.ts';
import type { Question } from './english.ts';

addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question>) =>
  port?.postMessage(answer(data)),
);
