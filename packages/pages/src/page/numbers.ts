/** A number with its thousands marked, whatever the machine's locale. */
export function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 17 });
}

/** A share in percent. It never rounds some to none, or most to all. */
export function percent(part: number, whole: number, language = "en"): string {
  const share = whole === 0 ? 0 : part / whole;
  const text = (value: number): string =>
    value.toLocaleString(language, { style: "percent", maximumFractionDigits: value < 0.1 || value > 0.99 ? 1 : 0 });
  if (share > 0 && share < 0.001) return `<${text(0.001)}`;
  return share < 1 && share > 0.999 ? `>${text(0.999)}` : text(share);
}
