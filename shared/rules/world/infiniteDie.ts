export function rollInfinite(d100: (again: boolean) => number): number {
  const first = d100(false);
  if (first > 5 && first <= 95) return first;
  let distance = 0;
  let roll = d100(true);
  for (; roll > 95; roll = d100(true)) distance += 95;
  return first <= 5 ? 6 - distance - roll : 95 + distance + roll;
}
