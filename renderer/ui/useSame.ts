import { isEqual } from 'es-toolkit';
import { useState } from 'react';

/** The value, as the very same object for as long as it stays equal. */
export function useSame<Value>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (!isEqual(value, kept)) keep(value);
  return kept;
}
