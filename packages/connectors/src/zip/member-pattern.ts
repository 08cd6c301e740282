/** `**` with its slash, a class, a list, or one character. */
const PART = /\*\*\/|\*+|\[([!^]?)([^\]/]+)\]|\{([^{}]*,[^{}]*)\}|./gsu;

const sourceOf = (pattern: string): string =>
  pattern.replace(PART, (part, not: string, listed?: string, choices?: string) => {
    if (listed) return `[${not && "^/"}${listed.replace(/[\\[^]/g, "\\$&")}]`;
    if (choices !== undefined) return `(?:${choices.split(",").map(sourceOf).join("|")})`;
    if (part[0] === "*") return part === "*" ? "[^/]*" : part.endsWith("/") ? "(?:.*/)?" : ".*";
    return part === "?" ? "[^/]" : part.replace(/[$()+.[\\\]^{|}]/, "\\$&");
  });

/**
 * Tests members' names by a glob, in any letter case. One with no slash matches names in any folder. The libraries that
 * read all of this rightly would add 2.5 to 10 kB to a page.
 */
export function memberPattern(pattern: string): (name: string) => boolean {
  try {
    const whole = new RegExp(`^${pattern.includes("/") ? "" : "(?:.*/)?"}${sourceOf(pattern.normalize())}$`, "isu");
    return (name) => whole.test(name.normalize());
  } catch {
    // A range runs backwards, as in `[z-a]`.
    return () => false;
  }
}
