import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineTable } from "../index.js";
import { load } from "../testing/load.js";
import { isoDatetimeDecoder, plainDateDecoder } from "./decode-date.js";
import { describeField } from "./field.js";
import { kindOfCell } from "./kind.js";
import { decode, table } from "./testing/decode.js";

describe("languages", () => {
  const locales = "en-US en-GB de de-AT fr es es-MX pt it nl pl sv da nb tr ru zh ja ko".split(" ");
  const styles = [
    { dateStyle: "full" },
    { dateStyle: "long" },
    { day: "numeric", month: "short", year: "numeric" },
    { weekday: "short", day: "numeric", month: "short", year: "numeric" },
    { dateStyle: "long", timeStyle: "medium" },
  ];
  test.each(locales)("every month reads as Intl writes it in %s, in either case", (locale) => {
    const unread = styles.flatMap((style) => {
      const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC" });
      return Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2025, month, 1 + 2 * month, 14, 5, 9)))
        .flatMap((date) => [
          [date, format.format(date)],
          [date, format.format(date).toLocaleUpperCase(locale)],
        ])
        .filter(([date, cell]) => {
          const want = style.timeStyle
            ? date.toISOString().slice(0, 19)
            : `${date.toISOString().slice(0, 10)}T00:00:00`;
          return decode(z.iso.datetime({ local: true }), cell, { language: "pl" }) !== want;
        });
    });
    expect(unread.map(([, cell]) => cell)).toEqual([]);
  });

  table(z.iso.date(), [
    ["3. Mrz 2025", "2025-03-03"],
    ["03-janv.-25", "2025-01-03"],
    ["1er fevrier 2025", "2025-02-01"],
    ["mar. 4 mars 2025", "2025-03-04"],
    ["Mo, 03.03.2025", "2025-03-03"],
    ["04.мар.25", "2025-03-04"],
    ["２０２５／０３／０４", "2025-03-04"],
    ["٢٠٢٥-٠٣-٠٤", "2025-03-04"],
    ["5 listopada 2025", "!ambiguous_month"],
    ["5 listopada 2025", "2025-10-05", { language: "hr" }],
    ["2025/3/3 (一)", "2025-03-03"],
    ["2025-03-03 [Mon]", "2025-03-03"],
    ["2025/3/3 (七)", "!invalid_date"],
    ["2025-03-05+01:00", "2025-03-05"],
    ["2025-03-05Z", "2025-03-05"],
    ["2025-03-05-10:17", "!invalid_date"],
    ["/Date(1741046400000)/", "2025-03-04"],
    ["/Date(1741046400001)/", "!invalid_date"],
    ["Before 3 March 2025", "!invalid_date"],
    ["3 March 2025 or later", "!invalid_date"],
    ["3 jui 2025", "!invalid_date"],
    ["050325", "2025-03-05", { format: "DDMMYY", dateOrder: "dmy" }],
    ["03052025", "2025-03-05", { format: "MMDDYYYY", dateOrder: "mdy" }],
  ]);

  test("a month's name with two meanings is settled by its column, or stops the run", async () => {
    const Row = z.object({ day: z.iso.date() });
    expect((await load("day\n5 lis 2025\n6 gru 2025\n", Row)).values[0]).toEqual(["2025-11-05"]);
    expect((await load("day\n5. lis 2025.\n6. stu 2025.\n", Row)).values[0]).toEqual(["2025-10-05"]);
    await expect(load("day\n5 lis 2025\n", Row)).rejects.toMatchObject({ code: "ambiguous_month" });
    const pinned = defineTable(Row, { columns: { day: { language: "pl" } } });
    expect((await load("day\n5 lis 2025\n", pinned)).values).toEqual([["2025-11-05"]]);
  });

  table(z.boolean(), [
    ..."WAHR VRAI VERDADERO VERDADEIRO VERO WAAR PRAWDA SANT SAND SANN DOĞRU ИСТИНА Sí Sì sim Oui ja tak Evet да 是 はい 예"
      .split(" ")
      .map((cell) => [cell, true]),
    ..."FALSCH FAUX FALSO ONWAAR FAŁSZ FALSKT FALSK USANN YANLIŞ ЛОЖЬ Não nein nee nie nej nei HAYIR нет 否 いいえ 아니요"
      .split(" ")
      .map((cell) => [cell, false]),
    ["maybe", "!invalid_boolean"],
  ]);
  table(z.number(), [
    ["１，２３４．５", 1234.5],
    ["\u200f١٢٫٥", 12.5],
    ["४२", 42],
    ["²", "!invalid_number"],
  ]);
  table(z.string(), [["１２", "１２"]]);

  test("a word of another language is no boolean by itself", () => {
    expect(["Sand", "SI", "yes"].map(kindOfCell)).toEqual(["text", "text", "boolean"]);
  });
});

describe("two-digit years", () => {
  const dmy = { dateOrder: "dmy" };
  table(z.iso.date(), [
    ["25/03/44", "2044-03-25", dmy],
    ["25/03/45", "!ambiguous_year", dmy],
    ["25-Mar-68", "!ambiguous_year"],
    ["25/03/69", "1969-03-25", dmy],
    ["25/03/2055", "2055-03-25", dmy],
    ["25/03/55", "2055-03-25", { ...dmy, firstYear: 2000 }],
    ["25/03/30", "1930-03-25", { ...dmy, firstYear: 1930 }],
    ["25/03/29", "2029-03-25", { ...dmy, firstYear: 1930 }],
    ["29/02/00", "!invalid_date", { ...dmy, firstYear: 1900 }],
    ["25/03/35", "1935-03-25", { ...dmy, thisYear: 2025 }],
    ["25/03/26", "2026-03-25", { ...dmy, thisYear: 2025 }],
  ]);

  test("notInFuture settles the century in a run", async () => {
    const Row = z.object({ born: z.iso.date() });
    const text = "born\n25/03/55\n26/03/01\n27/03/80\n";
    expect((await load(text, Row)).rejected).toEqual(["2:ambiguous_year"]);
    const { values } = await load(text, defineTable(Row, { columns: { born: { notInFuture: true } } }));
    expect(values.flat()).toEqual(["1955-03-25", "2001-03-26", "1980-03-27"]);
  });
});

describe("time zones", () => {
  const berlin = { timeZone: "Europe/Berlin" };
  table(z.iso.datetime({ offset: true }), [
    ["2025-01-15 12:00", "2025-01-15T12:00:00+01:00", berlin],
    ["2025-07-15 12:00:00.250", "2025-07-15T12:00:00.250+02:00", berlin],
    ["2025-07-15", "2025-07-15T00:00:00+02:00", berlin],
    ["2025-07-15 12:00 -0500", "2025-07-15T12:00:00-05:00", berlin],
    ["2025-03-30 01:59:59", "2025-03-30T01:59:59+01:00", berlin],
    ["2025-03-30 02:00:00", "!skipped_time", berlin],
    ["2025-03-30 03:00:00", "2025-03-30T03:00:00+02:00", berlin],
    ["2025-10-26 02:30:00", "!ambiguous_time", berlin],
    ["2025-10-26 02:30", "2025-10-26T02:30:00+02:00", { ...berlin, clockChange: "earlier" }],
    ["2025-10-26 02:30", "2025-10-26T02:30:00+01:00", { ...berlin, clockChange: "later" }],
    ["2025-03-30 02:30", "2025-03-30T01:30:00+01:00", { ...berlin, clockChange: "earlier" }],
    ["2025-03-30 02:30", "2025-03-30T03:30:00+02:00", { ...berlin, clockChange: "later" }],
    ["2025-01-15 12:00", "2025-01-15T12:00:00-03:30", { timeZone: "America/St_Johns" }],
    ["2011-12-30 12:00", "!skipped_time", { timeZone: "Pacific/Apia" }],
    ["1890-01-01 12:00", "1890-01-01T11:06:32Z", berlin],
    ["Mar 28, 2025 16:29:53 CET", "2025-03-28T16:29:53+01:00"],
    ["2025-07-01 4:29 PM PDT", "2025-07-01T16:29:00-07:00"],
    ["Tue Mar 04 2025 10:00:00 GMT+0100 (Central European Standard Time)", "2025-03-04T10:00:00+01:00"],
    ["Tue Mar 04 2025 10:00:00 GMT+0800 (中国标准时间)", "2025-03-04T10:00:00+08:00"],
    ["Tue, 04 Mar 2025 10:00:00 GMT", "2025-03-04T10:00:00Z"],
    ["Tue Mar  4 10:00:00 EST 2025", "2025-03-04T10:00:00-05:00"],
    ["2025-03-04 10:00:00 +0800 CST", "2025-03-04T10:00:00+08:00"],
    ["2025-03-04 10:00 UTC+2", "2025-03-04T10:00:00+02:00"],
    ["10/Oct/2000:13:55:36 -0700", "2000-10-10T13:55:36-07:00"],
    ["2025-03-04 10:00 CST", "!ambiguous_zone"],
    ["2025-03-04 10:00 IST", "!ambiguous_zone", berlin],
    ["2025-03-04 10:00 CST", "2025-03-04T10:00:00+08:00", { timeZone: "Asia/Shanghai" }],
    ["2025-11-02 01:30 CST", "2025-11-02T01:30:00-06:00", { timeZone: "America/Chicago" }],
    ["2025-03-05 10:00 PST", "2025-03-05T10:00:00+08:00", { timeZone: "Asia/Manila" }],
    ["2025-03-05 10:00 PST", "2025-03-05T10:00:00-08:00", { timeZone: "Asia/Shanghai" }],
    ["2025-07-05 10:00 EST", "2025-07-05T10:00:00-05:00", { timeZone: "America/New_York" }],
    ["2025-07-05 10:00 CST", "2025-07-05T10:00:00-06:00", { timeZone: "America/Chicago" }],
    ["2025-01-05 10:00 CDT", "2025-01-05T10:00:00-04:00", { timeZone: "America/Havana" }],
    ["2025-01-05 10:00 CST", "!ambiguous_zone", { timeZone: "America/New_York" }],
    ["2010-07-05 10:00 MSK", "2010-07-05T10:00:00+03:00", { timeZone: "Europe/Moscow" }],
    ["2011-07-05 10:00 MSK", "2011-07-05T10:00:00+04:00", { timeZone: "Europe/Moscow" }],
    ["2014-12-05 10:00 MSK", "2014-12-05T10:00:00+03:00", { timeZone: "Europe/Moscow" }],
    ["2025-03-05-05:00", "2025-03-05T00:00:00-05:00", berlin],
    ["/Date(1740989109000+0100)/", "2025-03-03T08:05:09Z", berlin],
    ["20230522;093000", "2023-05-22T09:30:00+02:00", berlin],
    ["20240101 09:01:02", "2024-01-01T09:01:02+01:00", berlin],
    ["20240101T090102Z", "2024-01-01T09:01:02Z"],
    ["3 March 10:00:00", "!invalid_datetime", berlin],
    ["20240101-000123", "!invalid_datetime", berlin],
    ["2025-03-04 10:00 XYZ", "!invalid_datetime"],
  ]);
  table(z.iso.datetime(), [["2025-01-01 00:30:00", "2024-12-31T23:30:00Z", berlin]]);
  table(z.iso.datetime({ local: true }), [
    ["2025-03-30 02:30:00", "2025-03-30T02:30:00", berlin],
    ["2025-03-30 02:30 CST", "!invalid_datetime"],
  ]);
  table(z.date(), [["2025-07-15 12:00", new Date("2025-07-15T10:00Z"), berlin]]);
  table(z.iso.time(), [
    ["10:00 CST", "!invalid_time"],
    ["午後0:30", "12:30:00"],
    ["25:10:00", "!invalid_time"],
  ]);

  test("the quick decoder of ISO times agrees with the plain one, and takes most of them", () => {
    let taken = 0;
    const agrees = fc.property(
      fc.integer({ min: -2e9, max: 2e9 }),
      fc.constantFrom(undefined, "Europe/Berlin", "Australia/Lord_Howe", "America/Sao_Paulo", "UTC"),
      fc.record({ local: fc.boolean(), offset: fc.boolean() }),
      fc.constantFrom("", "Z"),
      (seconds, timeZone, zones, ending) => {
        const field = describeField("", z.iso.datetime(zones), "input");
        const cell = new Date(seconds * 1000).toISOString().slice(0, 19) + ending;
        const quick = isoDatetimeDecoder(plainDateDecoder(field, { timeZone }))(cell);
        if (quick === undefined) return;
        taken++;
        expect(quick).toBe(plainDateDecoder(field, { timeZone })(cell));
      },
    );
    fc.assert(agrees, { seed: 15, numRuns: 1000 });
    expect(taken).toBeGreaterThan(700);
  });
});

describe("counts", () => {
  table(z.iso.datetime({ local: true }), [
    ["1741082400", "2025-03-04T10:00:00Z", { count: "epoch-seconds" }],
    [1741082400.25, "2025-03-04T10:00:00.250Z", { count: "epoch-seconds" }],
    ["1741082400.123456", "2025-03-04T10:00:00.123456Z", { count: "epoch-seconds" }],
    ["-1.5", "1969-12-31T23:59:58.500Z", { count: "epoch-seconds" }],
    ["1741082400007", "2025-03-04T10:00:00.007Z", { count: "epoch-milliseconds" }],
    ["1741082400007", "!invalid_datetime", { count: "epoch-seconds" }],
    ["45720.41667", "2025-03-04T10:00:00", { count: "excel-serial" }],
    ["45720,4166666667", "2025-03-04T10:00:00", { count: "excel-serial" }],
    ["1741082400", "!invalid_datetime"],
  ]);
  table(z.iso.date(), [
    ["45720", "2025-03-04", { count: "excel-serial" }],
    ["2025-03-04", "2025-03-04", { count: "excel-serial" }],
    ["59", "1900-02-28", { count: "excel-serial" }],
    ["60", "!invalid_date", { count: "excel-serial" }],
    ["61", "1900-03-01", { count: "excel-serial" }],
    ["0", "!invalid_date", { count: "excel-serial" }],
    ["44258", "2025-03-04", { count: "excel-serial-1904" }],
    ["1741046400", "2025-03-04", { count: "epoch-seconds" }],
    ["1741042800", "!invalid_date", { count: "epoch-seconds" }],
    ["1741042800", "2025-03-04", { count: "epoch-seconds", timeZone: "Europe/Berlin" }],
  ]);
});
