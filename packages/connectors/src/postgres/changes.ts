import type { Field, Refusal } from "@intake/core";
import { type Plain, unfit } from "../rows/values.js";
import type { Answer } from "../sql/database.js";
import type { PostgresColumn } from "./catalog.js";
import { type Check, checkFor, itemsOf } from "./fit.js";
import type { Session } from "./session.js";

/** The values of one field that do not plainly come back, each with the rows that have it. */
interface Doubts {
  key: string;
  check: Check;
  rowsBy: Map<string, number[]>;
}

/** Finds the rows that a table would store with another value than the one sent. */
export class Changes {
  private readonly checks: (Check | undefined)[];
  private readonly plain: (RegExp | undefined)[];
  /** Matches a line of COPY text in which every value plainly comes back. */
  private readonly plainLine: RegExp | undefined;

  /** `columns` has each field's. */
  constructor(
    private readonly session: Session,
    private readonly fields: readonly Field[],
    private readonly columns: readonly PostgresColumn[],
  ) {
    this.checks = fields.map((field, i) => checkFor(field, columns[i]));
    this.plain = this.checks.map((check) => check && new RegExp(`^${check.plain}$`));
    const cells = this.checks.slice(0, this.checks.findLastIndex(Boolean) + 1);
    const patterns = cells.map((check) => (check ? String.raw`(?:\\N|${check.plain})` : "[^\\t]*"));
    this.plainLine = cells.length > 0 ? new RegExp(`${patterns.join("\\t")}(?:\\t[^\\n]*)?\\n`, "y") : undefined;
  }

  arePlain(lines: Buffer): boolean {
    const { plainLine } = this;
    if (!plainLine) return true;
    const text = lines.toString("latin1");
    for (plainLine.lastIndex = 0; plainLine.lastIndex < text.length; ) if (!plainLine.test(text)) return false;
    return true;
  }

  /** `sent` has the field of each value in a row. */
  doubtsIn(rows: readonly Plain[][], sent: readonly number[]): Doubts[] {
    return sent.flatMap((field, place) => {
      const [check, plain] = [this.checks[field], this.plain[field]];
      if (!check || !plain) return [];
      const rowsBy = new Map<string, number[]>();
      const look = (text: string, row: number): unknown =>
        plain.test(text) || (rowsBy.get(text)?.push(row) ?? rowsBy.set(text, [row]));
      const { listed } = this.columns[field];
      for (let row = 0; row < rows.length; row++) {
        const value = rows[row][place];
        if (value === null) continue;
        if (listed) for (const item of itemsOf(String(value))) look(item, row);
        else look(String(value), row);
      }
      return rowsBy.size > 0 ? [{ key: this.fields[field].key, check, rowsBy }] : [];
    });
  }

  async refusals(all: readonly Doubts[]): Promise<Refusal[]> {
    const refusals: Refusal[] = [];
    for (const { key, check, rowsBy } of all) {
      const values = [...rowsBy.keys()];
      const { back, meant } = check.probe ?? {};
      const sql = `SELECT n::int - 1 AS n, (${back})::text AS back, (${meant})::text AS meant FROM unnest($1::text[]) WITH ORDINALITY given (value, n)`;
      const answers: Answer<{ back: string; meant: string }>[] = back
        ? await this.session.askOfEach(sql, values, (some) => [some])
        : values.map((it, n) => ({ n, back: it, meant: it }));
      for (const answer of answers) {
        const value = values[answer.n];
        // A value that Postgres cannot read is left for the INSERT to refuse.
        const fault = answer.back !== undefined && check.fault(value, answer.back, answer.meant as string);
        if (!fault) continue;
        const { message } = unfit(key, value, fault);
        for (const row of new Set(rowsBy.get(value)))
          refusals.push({ row, code: "unwritable_row", field: key, message });
      }
    }
    return refusals;
  }
}
