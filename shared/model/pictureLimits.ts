// Apart from the commands, so that the host can read them without loading zod.
export const MAX_PICTURE_BYTES = 25 * 2 ** 20;
export const MAX_MAP_SIDE = 16_000;
export const MAX_MAP_BYTES = 250 * 2 ** 20;
