import { Signal } from '#renderer/core/signal.ts';

interface TrayState {
  open: boolean;
  formula: string;
  difficulty: string;
  cards: boolean;
  /** Whose values the formula uses. */
  who?: number;
  /** A new object moves the keyboard to that box, or to the end of the formula. */
  focus: { on: 'formula' | 'end' | 'difficulty' };
}

const BLANK: TrayState = {
  open: false,
  formula: '',
  difficulty: '',
  cards: false,
  focus: { on: 'formula' },
};

export const tray = new Signal(BLANK);

export const changeTray = (change: Partial<TrayState>): void =>
  tray.set({ ...tray.get(), ...change });
export const resetTray = (): void => tray.set(BLANK);
export const toggleTray = (): void =>
  changeTray({ open: !tray.get().open, focus: { on: 'formula' } });

export const asDiceName = (name: string): string =>
  `@${name.replace(/[^\p{L}\d]+/gu, '_').replace(/_$/, '')}`;

/** Opens the tray on a check, ready for its DF. */
export function offerCheck(who: number, formula: string): void {
  changeTray({ open: true, who, formula, difficulty: '', focus: { on: 'difficulty' } });
}
