import { describe, expect, test } from "vitest";
import { profileCells, profileCsv, profileJsonl, times } from "../testing/samples.js";

const numbers = (count) => times(count, (i) => `${i + 2}`);
const days = (count) => times(count, (i) => `2025-03-${10 + i}`);

describe("types", () => {
  test.each([
    { why: "counts", cells: ["4", "-15", "60"], want: { type: "integer", min: -15, max: 60, pins: {} } },
    { why: "0 and 1", cells: ["0", "1", "1"], want: { type: "integer" } },
    { why: "prices that happen to be whole", cells: ["5.00", "8.00"], want: { type: "number" } },
    { why: "exponents", cells: ["1.2e-5", "3E-12", "2.5E+03"], want: { type: "number", max: 2500 } },
    { why: "thousands", cells: ["15,388,000", "5,745", "52"], want: { type: "integer", max: 15_388_000, pins: {} } },
    {
      why: "decimal commas",
      cells: ["0,35", "1.234,56"],
      want: { type: "number", max: 1234.56, pins: { decimal: "," } },
    },
    { why: "money", cells: ["$1,200.50", "($45.10)", "3"], want: { type: "number", min: -45.1, pins: { unit: "$" } } },
    { why: "euros that may be thousands", cells: ["€1.234", "€25"], want: { whyText: { code: "ambiguous_number" } } },
    { why: "euros that show their point", cells: ["€1.234", "€2.5"], want: { type: "number", min: 1.234 } },
    { why: "minutes and seconds", header: "Track length", cells: ["3:45", "12:59"], want: { type: "text" } },
    { why: "codes with a -1 for none", cells: ["0123", "-1", "4567"], want: { type: "text" } },
    { why: "IP addresses", cells: ["192.168.100.200", "172.116.254.101"], want: { type: "text" } },
    { why: "rounded barcodes", header: "EAN", cells: ["4.00638E+12", "5.01234E+12"], want: { type: "text" } },
    { why: "percentages", cells: ["12%", "7%"], want: { type: "number", max: 0.12, pins: { unit: "%" } } },
    { why: "signed changes", cells: ["+1200000", "-3400000"], want: { type: "integer", min: -3_400_000 } },
    { why: "padded amounts", cells: ["-0012.50", "0003.25"], want: { type: "number", pins: { padded: true } } },
    { why: "yes and no", cells: ["Yes", "no", "Y", "0"], want: { type: "boolean", outlierCount: 0 } },
    { why: "a third answer", cells: [...times(30, "Y"), ...times(30, "N"), ...times(6, "U")], want: { type: "enum" } },
    { why: "ISO days", cells: days(3), want: { type: "date", min: "2025-03-10", max: "2025-03-12", pins: {} } },
    { why: "month names", cells: ["5-Mar-2025", "October 7, 2025"], want: { type: "date", pins: {} } },
    {
      why: "one day past 12",
      cells: ["01/02/2025", "25/02/2025"],
      want: { min: "2025-02-01", pins: { format: "DD/MM/YYYY" } },
    },
    { why: "month first", cells: ["2/8/19", "2/20/19"], want: { min: "2019-02-08", pins: { format: "MM/DD/YY" } } },
    {
      why: "dots are day-first",
      cells: ["05.03.2025", "07.10.2025"],
      want: { type: "date", min: "2025-03-05", pins: {} },
    },
    {
      why: "dots that are not",
      cells: ["03.25.2025", "03.04.2025"],
      want: { min: "2025-03-04", pins: { format: "MM.DD.YYYY" } },
    },
    { why: "days of one year", cells: ["25/03/14", "02/04/14"], want: { min: "2014-03-25", type: "date" } },
    {
      why: "dates that lie closer year-first",
      cells: ["25/03/02", "25/03/14"],
      want: { type: "text", whyText: { meanings: [{ name: "day-first" }, { pins: { format: "YY/MM/DD" } }] } },
    },
    { why: "years and months", cells: ["2025.09", "2025.10"], want: { type: "text", whyText: { code: "year_month" } } },
    { why: "prices near 2000", cells: ["2025.10", "1999.95"], want: { type: "number" } },
    { why: "only Norway", cells: ["NO", "NO"], want: { type: "text", whyText: { code: "lone_value" } } },
    { why: "only false", cells: ["false", "false"], want: { type: "boolean" } },
    { why: "eight digits", cells: ["20250314", "20250315"], want: { type: "integer" } },
    {
      why: "eight digits under a date's name",
      header: "Ship date",
      cells: ["20250314", "20250315"],
      want: { type: "date", max: "2025-03-15" },
    },
    {
      why: "local times",
      cells: ["2025-03-30 02:30", "2025-03-31"],
      want: { type: "datetime", zones: { local: true, offset: false } },
    },
    {
      why: "offsets",
      cells: ["2025-03-30T02:30:00+02:00", "2025-03-30T04:00:00Z"],
      want: { zones: { local: false, offset: true } },
    },
    { why: "times of day", cells: ["9:15", "2:30 PM"], want: { type: "time", min: "09:15:00", max: "14:30:00" } },
    { why: "lap times", cells: ["12:15", "23:59", "31:02"], want: { type: "text" } },
    {
      why: "addresses",
      cells: [...times(30, "kim@example.com"), "none given"],
      want: { type: "email", outlierCount: 1 },
    },
    {
      why: "an address that zod refuses",
      cells: [...times(30, "kim@example.com"), "józef@example.pl"],
      want: { type: "text" },
    },
    { why: "links", cells: ["https://example.com/a", "http://example.org"], want: { type: "url" } },
    { why: "uuids", cells: ["3f2b8c1e-9d4a-4e6b-8a7c-1b2c3d4e5f60"], want: { type: "uuid" } },
    { why: "nothing", cells: ["", " "], want: { type: "empty", nulls: 2 } },
  ])("$why", async ({ cells, header, want }) => {
    const column = await profileCells(cells, { header });
    expect(column).toMatchObject(want);
    if (want.pins) expect(column.pins).toEqual(want.pins);
  });
});

describe("columns that stay text", () => {
  test.each([
    { code: "leading_zero", cells: [...numbers(50), "02134"] },
    { code: "unsafe_integer", cells: [...numbers(50), "1745203398871234561"] },
    { code: "phone_number", cells: ["+441134960001", "+441332496002"] },
    { code: "phone_number", header: "Home phone", cells: ["2125550101", "2125550102"] },
    { code: "code", cells: ["4111111111111111", "5555555555554444", "4012888888881881"] },
    { code: "code", cells: [...numbers(50), "4821e3"] },
    { code: "code", header: "Version", cells: ["1.10", "1.9"] },
    { code: "code", cells: [...times(30, (i) => `1.${i}`), "2.0.1", "1.2.3"] },
    { code: "code", cells: ["1.2.10", "2.4.11"] },
    { code: "code", header: "Invoice No", cells: [...numbers(50), "C536379"] },
    { code: "mixed_units", cells: [...times(20, "$4.00"), "3.5%"] },
    { code: "mixed_units", cells: ["12%", "5%", "12"] },
    { code: "mixed_types", cells: [...numbers(9), "A", "B"] },
    { code: "mixed_spellings", cells: ["13/01/2025", "01/14/2025", "01/02/2025"] },
    { code: "ambiguous_date", cells: ["01/02/2025", "03/04/2025"] },
    { code: "ambiguous_number", delimiter: ";", cells: ["1.234", "5.678"] },
    { code: "ambiguous_number", delimiter: "\t", cells: ["1,234", "5,678"] },
  ])("$code: $cells.0 …", async ({ code, cells, ...options }) => {
    expect(await profileCells(cells, options)).toMatchObject({ type: "text", outlierCount: 0, whyText: { code } });
  });

  test("open dates offer each order", async () => {
    const { whyText } = await profileCells(["01/02/2025", "03/04/2025"]);
    expect(whyText.meanings.map(({ pins }) => pins.format)).toEqual(["DD/MM/YYYY", "MM/DD/YYYY"]);
  });
});

describe("settling a spelling", () => {
  test("a neighbour of the same shape settles it", async () => {
    const { columns } = await profileCsv("a;b;c;d\n01/02/2025;25/02/2025;1.200;0,5\n");
    expect(columns[0]).toMatchObject({ type: "date", min: "2025-02-01" });
    expect(columns[2]).toMatchObject({ type: "integer", min: 1200, pins: { decimal: "," } });
  });

  test("an answer settles what is open, and yields to the cells", async () => {
    const { columns } = await profileCsv("a;b;c\n01/02/2025;25/02/2025;1.234\n", { dateOrder: "mdy", decimal: "." });
    expect(columns.map(({ pins }) => pins)).toEqual([
      { format: "MM/DD/YYYY" },
      { format: "DD/MM/YYYY" },
      { decimal: "." },
    ]);
  });

  test("year-first dates with slashes need an answer, and get it", async () => {
    expect(await profileCells(["25/03/14", "25/03/15"], { dateOrder: "ymd" })).toMatchObject({ min: "2025-03-14" });
  });

  test("a point that only the end of the file proves is pinned, since a run sees only the head", async () => {
    const column = await profileCells([...times(40_000, "1.234"), "1.5"], { delimiter: ";" });
    expect(column).toMatchObject({ type: "number", max: 1.5, pins: { decimal: "." } });
  });

  test("commas that may group thousands stay text, unless they are in dollars or pounds", async () => {
    expect(await profileCells(["1,234", "950"])).toMatchObject({ type: "text" });
    const column = await profileCells(["$1,234", "$950"]);
    expect(column).toMatchObject({ type: "number", max: 1234, doubts: [{ meanings: [{ pins: { decimal: "," } }] }] });
  });
});

describe("outliers and nulls", () => {
  test("a typo is named with its line, and counts in no range", async () => {
    expect(await profileCells(["3.5", "3", "3.2.", "3.1", "3.6", "3.9", "3.4", "3.4", "2.9"])).toMatchObject({
      type: "number",
      confidence: 0.89,
      distinct: 7,
      min: 2.9,
      max: 3.9,
      outliers: [{ line: 4, cell: "3.2." }],
    });
  });

  test("a word may stand in for more of a column than typos may", async () => {
    const column = await profileCells([...times(3, "Pending"), ...days(10)]);
    expect(column).toMatchObject({ type: "date", outlierCount: 3, placeholders: ["Pending"] });
  });

  test("markers are null among numbers, and only those that a run does not know are listed", async () => {
    expect(await profileCells(["2", "NA", "?", "#N/A", ""])).toMatchObject({
      nulls: 4,
      pins: { nulls: ["#N/A", "?"] },
    });
  });

  test("NA is a value in text", async () => {
    expect(await profileCells(["NA", "NP", "NO"])).toMatchObject({ type: "text", nulls: 0, values: 3 });
  });
});

describe("enums", () => {
  const common = [...times(20, "paid"), ...times(20, "open")];
  test.each([
    { why: "few values, each often", cells: common, members: ["open", "paid"] },
    { why: "one rare value", cells: [...common, "lost"] },
    { why: "too small a sample", cells: [...times(5, "paid"), ...times(5, "open")] },
    { why: "one value", cells: times(50, "paid") },
    { why: "two that differ in case", cells: [...common, ...times(20, "Paid")] },
  ])("$why", async ({ cells, members }) => {
    expect((await profileCells(cells)).members).toEqual(members);
  });
});

describe("JSON", () => {
  test.each([
    { why: "digits in a string", values: ['"1042"', '"1043"'], want: { type: "text", whyText: { code: "quoted" } } },
    { why: "an empty string", values: ['""', '"NA"'], want: { type: "text", nulls: 0 } },
    { why: "a null", values: ["1", "null"], want: { type: "integer", nulls: 1 } },
    { why: "an integer past 2^53", values: ["1", "9007199254740993"], want: { type: "text" } },
    { why: "ISO days", values: ['"2025-03-14"'], want: { type: "date" } },
    {
      why: "days that a run would respell",
      values: ['"14/03/2025"'],
      want: { type: "text", whyText: { meanings: [{ type: "date" }] } },
    },
    { why: "days among times", values: ['"2025-03-14"', '"2025-03-14T10:00:00Z"'], want: { type: "text" } },
    { why: "two kinds", values: ["1", "2", '"n/a"'], want: { variants: [{ type: "integer" }, { type: "text" }] } },
    { why: "arrays", values: ["[1,2.5]", "[]"], want: { lengths: { min: 0, max: 2 }, items: { type: "number" } } },
    {
      why: "a late key",
      values: ['{"a":1}', '{"a":2,"b":true}'],
      want: { columns: [{ missing: 0 }, { key: "b", missing: 1 }] },
    },
    {
      why: "ids as keys",
      values: times(600, (i) => `{"k${i}":${i}}`),
      want: { type: "object", items: { type: "integer", values: 600 } },
    },
  ])("$why", async ({ values, want }) => {
    const { columns } = await profileJsonl(values.map((value) => `{"value":${value}}\n`).join(""));
    expect(columns[0]).toMatchObject(want);
  });
});

describe("private columns", () => {
  test.each([
    { sensitive: "email", cells: [...times(30, (i) => `kim${i}@example.com`), "kim-at-example"] },
    { sensitive: "phone", cells: ["(212) 555-0101", "212-555-0102", "020 7946 0001"] },
    { sensitive: "phone", header: "Tel", cells: ["02079460001", "02079460002"] },
    { sensitive: "card", cells: ["4111 1111 1111 1111", "5555555555554444"] },
    { sensitive: "secret", cells: ["postgres://app:hunter2@db.example/app"] },
    { sensitive: "secret", cells: ["q7Zt2Lw9Xc4Vb8Nm1Ks5Df3Gh6Jp0Ry2"] },
    { sensitive: "secret", header: "PIN", cells: ["4821", "9377"] },
    { sensitive: "secret", header: "apiKey", cells: [...times(20, "swordfish"), ...times(20, "letmein")] },
  ])("$sensitive: $cells.0", async ({ sensitive, cells, header }) => {
    const column = await profileCells(cells, { header });
    expect(column.sensitive).toBe(sensitive);
    for (const cell of cells) expect(JSON.stringify(column)).not.toContain(cell);
  });

  test.each([
    { header: "Email opt-in", cells: ["yes", "no"] },
    { header: "Input tokens", cells: ["1200", "3400"] },
    { header: "Mobile", cells: ["12", "340"] },
    { header: "Change", cells: ["+1200000", "-3400000"] },
  ])("$header is not private", async ({ header, cells }) => {
    expect((await profileCells(cells, { header })).sensitive).toBeUndefined();
  });

  test("an address that slipped into another column is masked there", async () => {
    const { outliers, sensitive } = await profileCells([...numbers(30), "kim@example.com"]);
    expect({ outliers, sensitive }).toEqual({ outliers: [{ line: 32, cell: "***" }] });
  });
});
