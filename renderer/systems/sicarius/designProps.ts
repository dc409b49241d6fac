import type { Web } from '#shared/rules/systems/sicarius/sheets/item.ts';
import type { Design } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import type { Binding } from '#renderer/core/bindings.ts';

interface Editing {
  bind<Value>(key: string): Binding<Value>;
  set(path: string[], value: unknown): unknown;
}

export type WebProps = Editing & { web: Web };
export type DesignProps = Editing & { design: Design };
