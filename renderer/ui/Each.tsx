import { type ComponentType, type ReactNode, useMemo } from 'react';

/** Draws the components of a slot one after another, all with the same props. */
export function Each<Props extends object>({
  of: components,
  props,
}: {
  of: ComponentType<Props>[];
  props?: Props;
}): ReactNode {
  return useMemo(
    () => components.map((Component, index) => <Component key={index} {...(props as Props)} />),
    [components, props],
  );
}
