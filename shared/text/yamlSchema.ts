import { defineScalarTag, FAILSAFE_SCHEMA } from 'js-yaml';

/**
 * Every value stays the text that was typed, so that 12.50, +5, 007 and "no" arrive as they stand.
 * That holds too where a program has named the type, as in `!!int "18"`.
 */
export const AS_TEXT = FAILSAFE_SCHEMA.withTags(
  defineScalarTag('tag:yaml.org,2002:', {
    matchByTagPrefix: true,
    resolve: (source) => source,
    identify: () => false,
  }),
);
