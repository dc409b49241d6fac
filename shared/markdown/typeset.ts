// Large, so the app loads it only for a text that holds maths.
import temml from 'temml';

/** TeX as MathML, which browsers draw without fonts or styles of ours. Undefined if it is faulty. */
export function typeset(tex: string, displayMode: boolean): string | undefined {
  try {
    return temml.renderToString(tex, { displayMode, throwOnError: true, maxSize: [10, 100] });
  } catch {
    return undefined;
  }
}
