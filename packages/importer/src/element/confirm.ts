import type { TableSpec } from "@intake/core/binding";
import { isDateKind, typeOf } from "@intake/core/cells";
import { html } from "lit";
import { hasCells } from "../session/columns.js";
import { reasonsIn } from "../session/left-out.js";
import type { RowFilter } from "../session/rows.js";
import type { ColumnMatch, QuestionChoice, Summary } from "../session/state.js";
import { textOf } from "../upload/cells.js";
import { type Finishing, leftOutButton, tiles } from "./finish.js";
import { backButton, button, fileText, originOf, samples, smallTable, valueLabel } from "./parts.js";
import { choiceWords, partName, subjectOf } from "./question.js";
import type { Context, Screen } from "./screen.js";

/** The grid and the download have the rest. */
const MOST_LINES = 100;
const LONGEST_SHOWN = 100;

/** What the step can do besides the session's own. */
export interface Confirming extends Finishing {
  spec: TableSpec;
  send(): void;
  showRows(filter: RowFilter): void;
}

/** A value that will be stored, written so that it has one meaning: a month by its name, and a number with no grouping. */
function storedText(value: unknown, key: string, { columns }: TableSpec, context: Context): string {
  const { wording, state } = context;
  const { field } = columns.find((it) => it.field.key === key) ?? {};
  if (value instanceof Date) return wording.moment(value.toISOString());
  const text = textOf(value);
  if (field && isDateKind(field.kind)) return wording.moment(text);
  const isNumber = typeof value === "number" || (field && typeOf(field).family === "number" && /^-?[\d.]+$/.test(text));
  const column = state.columns.find((it) => it.field === key);
  if (typeof value === "boolean" || column?.values?.includes(value)) return wording.value(key, value);
  return isNumber ? wording.digits(text) : text;
}

/** A field that is picked by its label may store an id, which would tell the customer nothing. */
function labelIn(record: number, key: string, { columns }: TableSpec, { session, state }: Context): unknown {
  const { kind, empty } = columns.find((it) => it.field.key === key)?.field ?? {};
  if (kind !== "enum" || empty !== "transform") return undefined;
  const text = session.row(record).cells[key]?.trim() || undefined;
  const mapped = state.words.find(({ field, word }) => field === key && word.toLowerCase() === text?.toLowerCase());
  return mapped ? mapped.value : text;
}

function firstRows({ rows }: Summary, { spec, showRows }: Confirming, context: Context) {
  const { session, state, say } = context;
  const keys = [...new Set(rows.flatMap(({ values }) => Object.keys(values)))];
  const heads = keys.map((key) => state.columns.find((it) => it.field === key)?.label ?? fileText(key));
  const cells = rows.map(({ record, values }) => [
    session.row(record).line,
    ...keys.map((key) =>
      values[key] == null
        ? html`<i class="muted">${context.wording.page("empty")}</i>`
        : fileText(
            storedText(labelIn(record, key, spec, context) ?? values[key], key, spec, context).slice(0, LONGEST_SHOWN),
          ),
    ),
  ]);
  return html`<div class="aside"><h3>${say("first_rows")}</h3>${button(say("edit_rows"), () => showRows({}), { kind: "quiet", off: !!state.busy })}</div>
    ${smallTable(say("first_rows"), [say("row"), ...heads], cells)}`;
}

/** One thing that decides what is stored. */
interface Item {
  label: string;
  content: unknown;
  reused?: boolean;
  change?(): unknown;
}

function item({ label, content, reused, change }: Item, { state, say }: Context) {
  const look = { kind: "quiet", spoken: `${say("change")}: ${label}`, off: !!state.busy } as const;
  return html`<li class="pair item">
    <div><strong>${fileText(label)}</strong> ${reused ? html`<span class="tag accent">${say("reused")}</span>` : ""}</div>
    <div class="about">${content}</div>
    <div class="verdict">${change && button(say("change"), change, look)}</div>
  </li>`;
}

const leftAside = (label: string, names: readonly string[]) =>
  names.length > 0 ? html`<p><span class="amber">${label}</span> ${samples(names)}</p>` : "";

function reading({ parts, answers }: Summary, context: Context): Item[] {
  const { session, state, say } = context;
  const names = (choices: readonly QuestionChoice[]) => choices.map((it) => partName(it, context));
  return [
    ...parts.map(({ option, read, unread, reused }) => ({
      label: say(`about_${subjectOf(option) as "sheet"}`),
      content: [samples(names(read)), leftAside(say("not_read"), names(unread))],
      change: state.reconsiderable.includes(option) ? () => session.reconsider(option) : undefined,
      reused,
    })),
    ...answers.map(({ question, choice, reused }) => {
      const { option, field, example } = question;
      const [large, small] = choiceWords(question, choice, context);
      return {
        label: state.columns.find((it) => it.field === field)?.label ?? say(`about_${option as "encoding"}`),
        content: html`<p>${example && html`${fileText(example)} → `}${large}</p>${small && html`<p class="muted small">${small}</p>`}`,
        change: () => session.reconsider(option, field),
        reused,
      };
    }),
  ];
}

function matching({ unreadColumns }: Summary, context: Context): Item[] {
  const { session, state, say } = context;
  const { columns, words } = state;
  const picked = columns.filter(({ by }) => by !== "name" && by !== null);
  const absent = columns.filter((it) => !hasCells(it)).map(({ label }) => label);
  const mapped = words.filter(({ value }) => value !== undefined);
  const meanings = mapped.map(({ field, word, value }) => {
    const column = columns.find((it) => it.field === field) as ColumnMatch;
    return `${word} → ${value === null ? context.wording.page("empty") : valueLabel(value, column)}`;
  });
  const ofColumns: Item = {
    label: say("about_columns"),
    content: [
      picked.length > 0
        ? samples(picked.map((it) => `${originOf(it, context)} → ${it.label}`))
        : html`<p>${say("by_name")}</p>`,
      leftAside(say("unused"), unreadColumns),
      leftAside(say("absent"), absent),
    ],
    reused: columns.some(({ reused }) => reused),
    change: () => session.revisit("columns"),
  };
  const ofValues: Item = {
    label: say("about_values"),
    content: samples(meanings),
    reused: mapped.some(({ reused }) => reused),
    change: () => session.revisit("values"),
  };
  return mapped.length > 0 ? [ofColumns, ofValues] : [ofColumns];
}

/** The first of a long list, in a box that scrolls. */
function lines<Line>(label: string, all: readonly Line[], wordsFor: (line: Line) => unknown, { wording }: Context) {
  const more = all.length - MOST_LINES;
  return html`<ul class="lines" tabindex="0" aria-label=${label}>
    ${all.slice(0, MOST_LINES).map((it) => html`<li>${wordsFor(it)}</li>`)}
    ${more > 0 ? html`<li class="muted">${wording.page("more_lines", { count: more })}</li>` : ""}
  </ul>`;
}

function doubts({ notes }: Summary, { showRows }: Confirming, { session, state, wording, say }: Context): Item[] {
  const warnings = state.warnings.map(({ field, code, count }) => {
    const filter = { status: "warned", field, code } as const;
    const first = session.row(session.records(filter)[0]).warnings.find((it) => it.code === code);
    return {
      label: wording.cause({ code }).title,
      content: html`<p><span class="amber">${say("rows", { count })}:</span> ${fileText(first?.fact ?? first?.advice ?? "")}</p>`,
      change: () => showRows(filter),
    };
  });
  const noted = notes.map((cause) => {
    const { title, advice } = wording.cause(cause);
    return {
      label: title,
      content: html`<p class="amber">${wording.page("times", { count: cause.count })}</p><p>${advice}</p>`,
    };
  });
  return [...warnings, ...noted];
}

function leftOut({ skipped }: Summary, confirming: Confirming, context: Context): Item[] {
  const { session, state, say, wording } = context;
  const place = (line: string | number) => html`<span class="muted">${say("row_number", { line })}</span>`;
  const ofSkipped = ({ from, to, reason, cells = [] }: Summary["skipped"][number]) =>
    html`${place(from === to ? from : `${from}–${to}`)} ${wording.skipped(reason)} ${samples(cells.slice(0, 4))}`;
  const ofRecord = (record: number) => {
    const { line, errors, cells, raw } = session.row(record);
    const start = (raw === undefined ? Object.values(cells).filter(Boolean).slice(0, 3) : [raw]) as string[];
    return html`${place(line)} ${samples(start.map((it) => it.slice(0, LONGEST_SHOWN)))}<p>${fileText(reasonsIn(errors, state.columns))}</p>`;
  };
  const items: (Item | false)[] = [
    skipped.length > 0 && {
      label: wording.page("skipped"),
      content: lines(wording.page("skipped"), skipped, ofSkipped, context),
      change: state.reconsiderable.includes("headerLine") ? () => session.reconsider("headerLine") : undefined,
    },
    state.counts.leftOut > 0 && {
      label: say("left_out"),
      content: [
        lines(say("left_out"), session.records({ status: "leftOut" }), ofRecord, context),
        leftOutButton(context, confirming),
      ],
      change: () => confirming.showRows({ status: "leftOut" }),
    },
  ];
  return items.filter((it) => it !== false);
}

/** What the server says that the import would do. */
function changes({ changes }: Summary, context: Context) {
  const { say } = context;
  if (!changes) return changes === null ? html`<p class="muted">${say("no_preview")}</p>` : "";
  const figures: [string, number, string][] = [
    [say("new_rows"), changes.inserted, "good"],
    [say("changed_rows"), changes.updated, "warn"],
    [say("unchanged_rows"), changes.unchanged, ""],
  ];
  return tiles(context, changes.removed ? [...figures, [say("removed_rows"), changes.removed, "bad"]] : figures);
}

/** What will be stored, what will not, and every answer that decided it. Until its button is pressed, nothing is stored. */
export function confirmScreen(summary: Summary, context: Context, confirming: Confirming): Screen {
  const { session, state, say } = context;
  const { valid, edited, leftOut: setAside } = state.counts;
  const items = [
    ...reading(summary, context),
    ...matching(summary, context),
    ...doubts(summary, confirming, context),
    ...leftOut(summary, confirming, context),
  ];
  const isPreviewing = state.busy?.doing === "previewing";
  return {
    title: say("confirm_title"),
    lead: say(isPreviewing || summary.changes !== undefined ? "confirm_lead_preview" : "confirm_lead"),
    body: [
      tiles(context, [
        [say("to_import"), valid, "good"],
        [say("edited"), edited, ""],
        [say("left_out"), setAside, "warn"],
      ]),
      changes(summary, context),
      firstRows(summary, confirming, context),
      html`<ul class="pairs items">${items.map((it) => item(it, context))}</ul>`,
    ],
    actions: [
      isPreviewing || state.busy?.doing === "sending"
        ? button(say("stop_sending"), () => session.cancel())
        : backButton(context),
      button(say("import", { count: valid }), confirming.send, { kind: "primary", off: !!state.busy }),
    ],
  };
}
