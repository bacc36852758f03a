// Numbers for people: three digits, with an SI prefix.

const PREFIXES = ['p', 'n', 'µ', 'm', '', 'k', 'M', 'G', 'T'];
const NO_PREFIX = PREFIXES.indexOf('');

export const rounded = value => Number(value.toPrecision(3));

/** A value with no unit is a ratio, and is shown in per cent. */
export function withUnit(value, unit) {
  if (unit === '') return `${rounded(100 * value)}%`;
  const thousands = Math.floor(Math.log10(Math.abs(rounded(value))) / 3);
  const prefix = PREFIXES[NO_PREFIX + thousands];
  return prefix === undefined ? `${rounded(value)} ${unit}` : `${rounded(value / 1000 ** thousands)} ${prefix}${unit}`;
}
