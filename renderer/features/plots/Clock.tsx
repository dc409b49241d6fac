import { clamp, range } from 'es-toolkit';
import type { KeyboardEvent, ReactNode } from 'react';
import { type Line, titleOf } from '#shared/features/plots/model.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { asIs, useDraft } from '#renderer/core/useDraft.ts';
import { DraftProblem } from '#renderer/ui/DraftProblem.tsx';

/** A slice of the unit circle, counted clockwise from the top. */
function wedge(index: number, segments: number): string {
  const rim = (step: number): string => {
    const angle = (2 * Math.PI * step) / segments;
    return `${Math.sin(angle).toFixed(4)} ${(-Math.cos(angle)).toFixed(4)}`;
  };
  return `M0 0L${rim(index)}A1 1 0 0 1 ${rim(index + 1)}Z`;
}

interface FaceProps {
  clock: Pick<Line, 'segments' | 'filled'>;
  size: number;
  /** Gets the number of the segment, from 1. */
  onPick?(segment: number): void;
}

export function ClockFace({ clock: { segments, filled }, size, onPick }: FaceProps): ReactNode {
  return (
    <svg
      className="clock-face"
      viewBox="-1.06 -1.06 2.12 2.12"
      width={size}
      height={size}
      role="img"
      aria-label={`${filled} of ${segments} filled`}
    >
      {range(segments).map((index) => (
        <path
          key={index}
          d={wedge(index, segments)}
          className={index < filled ? 'filled' : undefined}
          onClick={onPick && (() => onPick(index + 1))}
        />
      ))}
    </svg>
  );
}

export function ClockDial({ clock, size }: { clock: Line; size: number }): ReactNode {
  const label = `Clock: ${titleOf(clock)}`;
  const draft = useDraft(label, bindRow<number>('plotLine.update', clock, 'filled'), asIs());
  const { segments } = clock;
  const filled = draft.typed;

  function fill(count: number): void {
    draft.change(clamp(count, 0, segments));
    // Each tick is a step of its own.
    draft.props.onBlur();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const count = {
      ArrowUp: filled + 1,
      ArrowRight: filled + 1,
      ArrowDown: filled - 1,
      ArrowLeft: filled - 1,
      Home: 0,
      End: segments,
    }[event.key];
    if (count === undefined || event.altKey) return;
    event.preventDefault();
    fill(count);
  }

  return (
    <div className="field clock-dial">
      <div
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={segments}
        aria-valuenow={filled}
        aria-valuetext={`${filled} of ${segments}`}
        title="Click a segment, or use the arrow keys"
        onKeyDown={onKeyDown}
      >
        <ClockFace
          clock={{ segments, filled }}
          size={size}
          onPick={(segment) => fill(segment === filled ? segment - 1 : segment)}
        />
      </div>
      <DraftProblem state={draft.state} />
    </div>
  );
}
