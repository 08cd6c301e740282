const BOUNDS: Record<string, string> = {
  ">": "more than",
  ">=": "at least",
  "<": "less than",
  "<=": "at most",
  "exactly ": "exactly",
};
const KINDS: Record<string, string> = { string: "text", int: "a whole number", array: "a list", object: "an object" };
const FORMS: Record<string, string> = { URL: "web address", "ISO datetime": "date and time" };

/** zod's stock messages, and what to say in their place. An empty answer means that the message adds nothing. */
const REWORDINGS: [stock: RegExp, reword: (...parts: string[]) => string][] = [
  [
    /^Too (?:small|big): expected \w+ to have ([<>]=?|exactly )(\d+) (\w+?)s?\.$/,
    (bound, size, unit) => `It must have ${BOUNDS[bound]} ${size} ${unit}${size === "1" ? "" : "s"}`,
  ],
  [
    /^Too (?:small|big): expected \w+ to be ([<>]=?|exactly )(.+)$/,
    (bound, end) => `It must be ${BOUNDS[bound]} ${end}`,
  ],
  [/^Invalid string: must match pattern \/\^\\d\{(\d+)\}\$\/\.$/, (digits) => `It must be exactly ${digits} digits`],
  [/^Invalid string: must match pattern (.*)\.$/, (pattern) => `It must match the pattern ${pattern}`],
  [/^Invalid (?:string|number): (must .*)$/, (demand) => `It ${demand}`],
  [/^Invalid input: expected (\w+), received \w+\.$/, (kind) => `It must be ${KINDS[kind] ?? `a ${kind}`}`],
  [/^Invalid (?:input: expected|option: expected one of|discriminator value\. Expected) (.*)$/, anyOf],
  [
    /^Invalid (email address|URL|UUID|GUID|IPv[46] address|ISO \w+)\.$/,
    (form) => `It must be a valid ${FORMS[form] ?? form}`,
  ],
  [/^Invalid input\.$/, () => ""],
];

function anyOf(values: string): string {
  return `It must be ${values.replace(/(?<=["'\d]) ?\| ?(?=["'\d])/g, " or ")}`;
}

/** Rewords a stock message of zod's for someone who does not program. A message that a person wrote stays as it is. */
export function inPlainWords(message: string): string {
  for (const [stock, reword] of REWORDINGS) {
    const parts = stock.exec(message);
    if (parts) return reword(...parts.slice(1));
  }
  return message;
}
