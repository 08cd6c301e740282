/** A number with its thousands marked, whatever the machine's locale. */
export function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 17 });
}

/** A share in percent. It never rounds some to none, or most to all. */
export function percent(part: number, whole: number): string {
  const share = whole === 0 ? 0 : (100 * part) / whole;
  if (share > 0 && share < 0.1) return "<0.1%";
  if (share < 100 && share > 99.9) return ">99.9%";
  return `${Number(share.toFixed(share < 10 || share > 99 ? 1 : 0))}%`;
}
