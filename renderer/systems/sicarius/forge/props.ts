import type { Web } from '#shared/rules/systems/sicarius/item/sheet.ts';
import type { Design } from '#shared/rules/systems/sicarius/spell/design.ts';
import type { Binding } from '#renderer/core/bindings.ts';

interface Editing {
  bind<Value>(key: string): Binding<Value>;
  set(path: string[], value: unknown): unknown;
}

export type WebProps = Editing & { web: Web };
export type DesignProps = Editing & { design: Design };
