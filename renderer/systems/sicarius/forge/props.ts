import type { Web } from '../../../../shared/rules/sicarius/item/sheet.ts';
import type { Design } from '../../../../shared/rules/sicarius/spell/design.ts';
import type { Binding } from '../../../core/bindings.ts';

interface Editing {
  bind<Value>(key: string): Binding<Value>;
  set(path: string[], value: unknown): unknown;
}

export type WebProps = Editing & { web: Web };
export type DesignProps = Editing & { design: Design };
