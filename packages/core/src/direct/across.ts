import {
  $ZodAny,
  $ZodAsyncError,
  $ZodCheck,
  type $ZodIssue,
  type $ZodType,
  config,
  type ParsePayload,
  util,
} from "zod/v4/core";
import type { RawRecord } from "../source/source.js";
import { isAsyncError } from "../table/checker.js";
import type { Fault, Objection } from "./faults.js";

type Payload = ParsePayload<RawRecord>;

/** What the rules have found wrong with a row. */
export class Broken implements Objection {
  constructor(
    readonly issues: $ZodIssue[],
    readonly thrown?: { value: unknown },
  ) {}
}

/** Whether zod would go on to no rule that needs the value. */
export const aborts = ({ column, failure, decoded }: Fault): boolean =>
  !!failure || util.aborted(column.field.schema._zod.run({ value: decoded, issues: [] }, {}) as ParsePayload);

/** The rules across an object's fields, run by themselves on rows that the lane has checked. Each runs once for a row. */
export class Across {
  private readonly checks: $ZodCheck<RawRecord>[];
  /** Some rule says for itself when it runs. */
  readonly chooses: boolean;
  /** For each rule that has objected: a type that says so again, and then has the rules after it. */
  private readonly rests: $ZodAny[] = [];
  private found: Payload["issues"] = [];

  constructor(private readonly schema: $ZodType) {
    this.checks = schema._zod.def.checks as unknown as $ZodCheck<RawRecord>[];
    this.chooses = this.checks.some(({ _zod }) => _zod.def.when);
  }

  /** What the rules make of a row. It throws only if one turns out to await. */
  run(row: RawRecord): RawRecord | Broken {
    const { checks } = this;
    const payload: Payload = { value: row, issues: [] };
    try {
      for (let i = 0; i < checks.length; i++) {
        const { _zod } = checks[i];
        if (!_zod.def.when || _zod.def.when(payload)) atOnce(_zod.check(payload));
        if (payload.issues.length > 0) return this.goOn(i, payload);
      }
      return payload.value;
    } catch (value) {
      if (isAsyncError(value)) throw value;
      return new Broken([], { value });
    }
  }

  /** Once a rule has objected, only zod knows which of the others still run, and how it words their issues. */
  private goOn(objector: number, payload: Payload): Broken {
    this.rests[objector] ??= this.restAfter(objector);
    this.found = payload.issues.splice(0);
    const { issues } = atOnce(this.rests[objector]._zod.run(payload, { async: true })) as Payload;
    return new Broken(issues.map((issue) => util.finalizeIssue(issue, undefined, config())));
  }

  private restAfter(objector: number): $ZodAny {
    const again = new $ZodCheck({ check: "custom" });
    again._zod.check = ({ issues }) => void issues.push(...this.found);
    const { error } = this.schema._zod.def;
    return new $ZodAny({ type: "any", error, checks: [again, ...this.checks.slice(objector + 1)] });
  }
}

function atOnce(result: unknown): unknown {
  if (!(result instanceof Promise)) return result;
  // The record is checked again, and a rejection that nobody handles would end the process.
  result.catch(() => {});
  throw new $ZodAsyncError();
}
