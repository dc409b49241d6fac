import { type ReactNode, useLayoutEffect, useRef } from 'react';

const SMALLEST = 0.4;
const STEP = 0.94;

/** Nobody can scroll a television, so its text shrinks until it fits. */
export function Fitted({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return undefined;
    const fit = (): void => {
      for (let size = 1; size >= SMALLEST; size *= STEP) {
        inner.style.fontSize = `${size}em`;
        if (inner.offsetHeight <= outer.clientHeight) return;
      }
    };
    fit();
    // Fitting resizes what is observed, which an observer may not do in the same frame.
    const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const element of [outer, inner]) resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  return (
    <div ref={frame} className="fitted">
      <div ref={content} className={className}>
        {children}
      </div>
    </div>
  );
}
