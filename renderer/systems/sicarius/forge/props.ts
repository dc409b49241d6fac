import type { Web } from '../../../../shared/rules/sicarius/item/sheet.ts';
import type { Binding } from '../../../core/bindings.ts';

export interface WebProps {
  web: Web;
  bind<Value>(key: string): Binding<Value>;
  set(path: string[], value: unknown): unknown;
}
