const TERM = String.raw`\d{0,7}d(?:\d{1,7}|%)(?:!|[kd][hl]\d{0,4})*`;

export const DICE_IN_TEXT = new RegExp(
  String.raw`(?<![\w&#/.])${TERM}(?: ?[+*/-] ?-?(?:${TERM}|\d{1,7}))*(?!\w)`,
  'g',
);
