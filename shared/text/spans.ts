import { countOf } from './numbers.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** "3 days 2 hours": the two largest units. */
export function formatSpan(seconds: number): string {
  let left = Math.round(seconds);
  const parts = UNITS.map(([name, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? countOf(count, name) : '';
  });
  const first = parts.findIndex(Boolean);
  return first === -1
    ? 'no time'
    : parts
        .slice(first, first + 2)
        .join(' ')
        .trim();
}

/** "06:00", with seconds only where there are some. */
export function formatTime(at: number): string {
  const second = ((at % 86_400) + 86_400) % 86_400;
  return [second / 3600, (second / 60) % 60, second % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':')
    .replace(/:00$/, '');
}
