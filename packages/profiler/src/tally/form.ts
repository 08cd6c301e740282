import {
  type DateReading,
  exactNumber,
  isNullMarker,
  type NumberReading,
  readBoolean,
  readDate,
  readNumber,
  readTime,
} from "@intake/core/cells";
import { z } from "zod";
import { type Private, privateKind } from "./private.js";

/** A value that is neither empty nor nested. */
export type Cell = string | number | boolean | bigint;

/**
 * A class of cells that core's decoders treat alike under any Table. A column is counted by Form, so that once the whole
 * file is read, decoding one cell of each Form tells how many cells fit a type.
 */
export interface Form {
  /** All of the below, and whatever else sets the Form apart. */
  key: string;
  kind: "number" | "date" | "time" | "boolean" | "marker" | "email" | "url" | "uuid" | "version" | "code" | "word";
  looks?: Private;
}

/** A cell's Form, and its amount under each meaning that it has: a number, days since 1970, or hours since midnight. */
export interface Reading extends Form {
  amounts: number[];
}

const DAY_MS = 86_400_000;
const ISO = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)?)?$/;
const UUID = z.regexes.uuid();

/** The hours in `HH:MM:SS`. */
export const hoursOf = (time: string): number =>
  Number(time.slice(0, 2)) + Number(time.slice(3, 5)) / 60 + Number(time.slice(6, 8)) / 3600;

/** The days from 1970 to `YYYY-MM-DD`, and on to a time as the clock showed it, whatever its offset. */
export const daysOf = (day: string, time?: string): number =>
  Date.parse(day) / DAY_MS + (time ? hoursOf(time) / 24 : 0);

/** `4821e3` is more often a hash than a number. */
export const isBareExponent = (cell: string): boolean => cell.length >= 5 && /^\d+e\d+$/i.test(cell);

/** `1.2.10` and `5-10-15` are more often versions and grades than dates. */
export const isTerseDate = (cell: string): boolean => /^(?:\d[.-]\d\d?|\d\d[.-]\d)[.-]\d\d$/.test(cell);

/** A date or time that a run gives back exactly as it is. */
export const isIso = (cell: string): boolean => ISO.test(cell);

/** What one of a number's literals is like. */
export function sizeOf(literal: string | undefined): "none" | "unsafe" | "huge" | "whole" | "round" | "fraction" {
  if (literal === undefined) return "none";
  const value = exactNumber(literal);
  if (value === undefined) return "unsafe";
  if (!/[.e]/.test(literal)) return Number.isSafeInteger(value) ? "whole" : "huge";
  return Number.isSafeInteger(value) && !/\.\d*[1-9]\d*$/.test(literal) ? "round" : "fraction";
}

function numberReading(cell: string, reading: NumberReading, dated: boolean): Reading {
  const { ".": point, ",": comma, unit = "", padded, plus, exponent } = reading;
  const literals = point === comma ? [point] : [point, comma].filter((literal) => literal !== undefined);
  const amounts = literals.map((literal) => exactNumber(literal ?? "") ?? 0);
  const day = dated ? readDate(cell)?.fixed : undefined;
  if (day) amounts.push(daysOf(day));
  const size = sizeOf(point);
  const looks = size !== "fraction" && size !== "round" ? privateKind(cell) : undefined;
  const traits = `${+padded}${+plus}${+exponent}${+isBareExponent(cell)}${+!!day}${literals.length}`;
  const key = `number ${size} ${point === comma ? size : sizeOf(comma)} ${traits} ${unit} ${looks ?? ""}`;
  return { key, kind: "number", looks, amounts };
}

function dateReading(cell: string, reading: DateReading): Reading {
  const { fixed, dmy, mdy, ymd, separator = "", shortYear, clock } = reading;
  const meanings = [fixed, dmy, mdy, ymd];
  const days = meanings.filter((day, i): day is string => day !== undefined && meanings.indexOf(day) === i);
  const pattern = meanings.map((day) => (day ? days.indexOf(day) : "-")).join("");
  const zone = clock ? (clock.offset.length > 1 ? "offset" : clock.offset || "local") : "";
  const key = `date ${pattern} ${separator} ${+!!shortYear}${+isIso(cell)}${+isTerseDate(cell)} ${zone}`;
  return { key, kind: "date", amounts: days.map((day) => daysOf(day, clock?.time)) };
}

const NO_AMOUNTS: number[] = [];
const plain = (kind: Form["kind"], looks?: Private): Reading => ({
  key: looks ? `${kind} ${looks}` : kind,
  kind,
  looks,
  amounts: NO_AMOUNTS,
});
const EMAIL = plain("email", "email");
const LONGEST_EMAIL = 254;

function textReading(cell: string, hasDigit: boolean): Reading {
  const looks = privateKind(cell);
  if (/^https?:\/\/\S+$/.test(cell) && URL.canParse(cell)) return plain("url", looks);
  if (!hasDigit) return plain("word", looks);
  if (cell.length === 36 && UUID.test(cell)) return plain("uuid");
  return plain(/^\d{1,9}(?:\.\d{1,9}){2,3}$/.test(cell) ? "version" : "code", looks);
}

function readText(cell: string, dated: boolean): Reading {
  if (cell.length <= LONGEST_EMAIL && cell.includes("@") && z.regexes.email.test(cell)) return EMAIL;
  if (!/\d/.test(cell)) {
    if (cell.length <= 6 && isNullMarker(cell)) return { ...plain("marker"), key: `marker ${cell}` };
    return readBoolean(cell) === undefined ? textReading(cell, false) : plain("boolean");
  }
  const number = readNumber(cell);
  if (number) return numberReading(cell, number, dated);
  const date = readDate(cell);
  if (date) return dateReading(cell, date);
  const time = readTime(cell);
  return time && !time.offset ? { ...plain("time"), amounts: [hoursOf(time.time)] } : textReading(cell, true);
}

function readTyped(cell: number | bigint, dated: boolean): Reading {
  const value = Number(cell);
  if (!Number.isFinite(value)) return { ...plain("word"), key: "typed word" };
  const whole = Number.isSafeInteger(value);
  const size = whole ? "whole" : typeof cell === "bigint" ? "unsafe" : "fraction";
  const looks = value >= 2e12 ? privateKind(String(cell)) : undefined;
  const day = dated && whole ? readDate(String(cell))?.fixed : undefined;
  const key = `typed ${size} ${+!!day} ${looks ?? ""}`;
  return { key, kind: "number", looks, amounts: day ? [value, daysOf(day)] : [value] };
}

const TYPED_BOOLEAN = { ...plain("boolean"), key: "typed boolean" };

/** Reads a cell in every way that core can. Under a `dated` header, eight digits may also be a day. */
export function readCell(cell: Cell, dated: boolean): Reading {
  if (typeof cell === "string") return readText(cell, dated);
  return typeof cell === "boolean" ? TYPED_BOOLEAN : readTyped(cell, dated);
}
