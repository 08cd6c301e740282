/** Abbreviations with one meaning in use, after their hours east of Greenwich. */
const ABBREVIATIONS = [
  "0 WET",
  "1 CET MEZ WEST WAT",
  "2 CEST MESZ EET SAST CAT",
  "3 EEST MSK EAT TRT",
  "5 PKT",
  "7 WIB ICT",
  "8 HKT SGT AWST PHT MYT",
  "9 JST KST",
  "9.5 ACST",
  "10 AEST",
  "10.5 ACDT",
  "11 AEDT",
  "12 NZST",
  "13 NZDT",
  "-2.5 NDT",
  "-3 BRT ART ADT",
  "-3.5 NST",
  "-4 EDT",
  "-5 EST",
  "-6 MDT",
  "-7 MST PDT",
  "-8 PST AKDT",
  "-9 AKST",
  "-10 HST",
];

/** One meaning of an abbreviation: hours east of Greenwich and, where it has several, the place and its zones. */
type Meaning = [hours: number, place?: string, zones?: RegExp];

const SHARED: Record<string, Meaning[]> = {
  CST: [
    [-6, "North America", /^America/],
    [8, "China", /^Asia/],
    [-5, "Cuba", /Havana/],
  ],
  CDT: [
    [-5, "North America", /^America/],
    [-4, "Cuba", /Havana/],
  ],
  IST: [
    [5.5, "India", /^Asia/],
    [1, "Ireland", /Dublin/],
    [2, "Israel", /Jerusalem/],
  ],
  BST: [
    [1, "Britain", /London/],
    [6, "Bangladesh", /Dhaka/],
  ],
  AST: [
    [-4, "the Atlantic", /^America/],
    [3, "Arabia", /^Asia/],
  ],
};

/** What an abbreviation in capitals can mean. */
export function zonesCalled(name: string): Meaning[] | undefined {
  const group = ABBREVIATIONS.find((it) => `${it} `.includes(` ${name} `));
  return group ? [[Number.parseFloat(group)]] : SHARED[name];
}
