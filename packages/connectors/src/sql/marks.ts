import { IntakeError, type WriteOptions } from "@intake/core";
import { isDateKind } from "@intake/core/cells";
import { decodeGiven, outputOf } from "@intake/core/loads";
import { quote } from "@intake/core/wording";
import type { Plain } from "../rows/values.js";
import type { Bind, Target } from "./target.js";

interface Mark {
  field: number;
  value: Plain;
}

/** The values by which a sync marks a row as missing. With none, it deletes the row. */
export class Marks {
  readonly list: Mark[];

  constructor(
    private readonly target: Target,
    missing: WriteOptions["missing"] = {},
  ) {
    this.list = Object.entries(missing).map(([key, given]) => {
      const [field] = target.indexes([key]);
      const value = outputOf(target.fields[field], decodeGiven(target.fields[field], given));
      if (value != null) return { field, value: target.fit(field, value) };
      throw new IntakeError("invalid_option", `\`missing\` is ${quote(given)}, which ${quote(key)} cannot be.`);
    });
  }

  /** The condition that the stored row has some marks. A date tells since when it is missing, so any date counts. */
  test(marks: readonly Mark[], valueOf: (mark: Mark, i: number) => string): string {
    const { target } = this;
    const tests = marks.map((mark, i) =>
      isDateKind(target.fields[mark.field].kind)
        ? `${target.stored(mark.field)} IS NOT NULL`
        : `${target.stored(mark.field)} IS NOT DISTINCT FROM ${valueOf(mark, i)}`,
    );
    return `(${tests.join(" AND ")})`;
  }

  readonly unmarked = (bind: Bind): string =>
    this.list.length === 0 ? "true" : `NOT ${this.test(this.list, ({ value }) => bind(value))}`;

  /** The start of the statement that removes rows, up to where their conditions go on. */
  removal(bind: Bind): string {
    const { target, list } = this;
    if (list.length === 0) return `DELETE FROM ${target.owned(bind)}`;
    const values = list.map(({ field, value }) => `${target.name(field)} = ${bind(value)}`);
    return `UPDATE ${target.table.own} AS stored SET ${values} WHERE ${target.has(target.scope, bind)}`;
  }
}
