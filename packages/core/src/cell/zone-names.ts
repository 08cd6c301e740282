import { remembering } from "./remembering.js";
import { HOUR } from "./zone.js";

/**
 * Abbreviations, after their hours east of Greenwich. One with a place means that only under a zone whose name has that
 * place, or one of those. The first that fits counts, so Havana comes before America.
 */
const ABBREVIATIONS = [
  "0 wet",
  "1 cet mez west wat bst/london ist/dublin",
  "2 cest mesz eet sast cat ist/jerusalem",
  "3 eest msk eat trt idt ast/asia",
  "4 msk/moscow|kirov|volgograd",
  "5 pkt",
  "5.5 ist/asia",
  "6 bst/dhaka",
  "7 wib ict",
  "8 hkt sgt awst pht myt cst/asia pst/manila",
  "8.5 kst/pyongyang",
  "9 jst kst",
  "9.5 acst",
  "10 aest",
  "10.5 acdt",
  "11 aedt",
  "12 nzst",
  "13 nzdt",
  "-2.5 ndt",
  "-3 brt art adt",
  "-3.5 nst",
  "-4 edt ast/america cdt/havana",
  "-5 est cdt/america cst/havana",
  "-6 mdt cst/america",
  "-7 mst pdt",
  "-8 pst akdt",
  "-9 akst",
  "-10 hst",
];

/** One meaning of an abbreviation. The usual one has no place. */
interface Meaning {
  offset: number;
  place: string;
}

/** What an abbreviation in small letters can mean. */
export const zonesCalled = /* @__PURE__ */ remembering((name: string): Meaning[] =>
  ABBREVIATIONS.flatMap((line) => {
    const found = new RegExp(` ${name}\\b/?(\\S*)`).exec(line);
    return found ? { offset: Number.parseFloat(line) * HOUR, place: found[1] } : [];
  }),
);
