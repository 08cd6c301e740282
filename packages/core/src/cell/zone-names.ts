/** Abbreviations with one meaning in use, after their hours east of Greenwich. */
const ABBREVIATIONS =
  "0 WET,1 CET MEZ WEST WAT,2 CEST MESZ EET SAST CAT,3 EEST MSK EAT TRT,5 PKT,7 WIB ICT,8 HKT SGT AWST PHT MYT,9 JST KST," +
  "9.5 ACST,10 AEST,10.5 ACDT,11 AEDT,12 NZST,13 NZDT,-2.5 NDT,-3 BRT ART ADT,-3.5 NST,-4 EDT,-5 EST,-6 MDT,-7 MST PDT," +
  "-8 PST AKDT,-9 AKST,-10 HST";

/** Those with several, and where each is meant. */
const SHARED: Record<string, Record<string, number>> = {
  CST: { "North America": -6, China: 8, Cuba: -5 },
  CDT: { "North America": -5, Cuba: -4 },
  IST: { India: 5.5, Ireland: 1, Israel: 2 },
  BST: { Britain: 1, Bangladesh: 6 },
  AST: { "the Atlantic": -4, Arabia: 3 },
  GST: { "the Gulf": 4, "South Georgia": -2 },
  SST: { Samoa: -11, Singapore: 8 },
};

const HOUR = 3_600_000;
let meanings: Map<string, [place: string, offset: number][]> | undefined;

/** What an abbreviation in capitals can mean, with each offset in milliseconds. */
export function zonesCalled(name: string): [place: string, offset: number][] | undefined {
  if (!meanings) {
    meanings = new Map();
    for (const [hours, ...names] of ABBREVIATIONS.split(",").map((group) => group.split(" "))) {
      for (const single of names) meanings.set(single, [["", Number(hours) * HOUR]]);
    }
    for (const [shared, places] of Object.entries(SHARED)) {
      meanings.set(
        shared,
        Object.entries(places).map(([place, hours]) => [place, hours * HOUR]),
      );
    }
  }
  return meanings.get(name);
}
