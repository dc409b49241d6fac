/** By the number that JSON Canvas gives each. They stand out on both light and dark. */
export const COLORS: Record<string, { name: string; code: string }> = {
  1: { name: 'Red', code: '#d9534f' },
  2: { name: 'Orange', code: '#dd8033' },
  3: { name: 'Yellow', code: '#c4a022' },
  4: { name: 'Green', code: '#449e62' },
  5: { name: 'Cyan', code: '#2f9db3' },
  6: { name: 'Purple', code: '#8b6fd6' },
};

export const colorCode = (color: string | null): string | undefined =>
  color === null ? undefined : (COLORS[color]?.code ?? color);
