import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { CLOSE, NONE, OPEN, TEXT, XmlFault, XmlScanner } from "./scanner.js";

const local = (name) => name.slice(name.lastIndexOf(":") + 1);

function addText(events, text) {
  if (typeof events.at(-1) === "string") events[events.length - 1] += text;
  else if (text !== "") events.push(text);
}

function bySaxes(xml) {
  const [parser, events] = [new SaxesParser(), []];
  let depth = 0;
  parser.on("opentag", ({ name, attributes }) => events.push([++depth, local(name), Object.entries(attributes)]));
  parser.on("closetag", () => events.push([--depth]));
  for (const event of ["text", "cdata"]) parser.on(event, (text) => depth > 0 && addText(events, text));
  parser.write(xml).close();
  return events;
}

/** Scans in stretches of `size` more bytes each. */
function byScanner(xml, size) {
  const [bytes, events, open] = [Buffer.from(xml), [], []];
  for (let [start, end] = [0, size]; end < bytes.length + size; end += size) {
    const scanner = new XmlScanner(bytes.subarray(start, end), open);
    for (let token = scanner.next(); token !== NONE; token = scanner.next()) {
      if (token === OPEN) events.push([open.length, scanner.name, scanner.attributes()]);
      else if (token === CLOSE) events.push([open.length]);
      else if (token === TEXT && open.length > 0) addText(events, scanner.text());
    }
    start += scanner.at;
  }
  if (open.length > 0) throw new XmlFault("it never closes");
  return events;
}

const pieces = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 5 });
const CHARACTERS = [
  "a",
  " ",
  "\t",
  "\n",
  "\r\n",
  "\r",
  "é",
  "🙂",
  ">",
  "/",
  "&amp;",
  "&lt;",
  "&#13;",
  "&#x1F642;",
  "&apos;",
];
const name = fc.constantFrom("a", "ab", "x:a", "Größe", "a.b-c_1");
const space = pieces(" ", "\n");
const attribute = fc.tuple(name, space, fc.constantFrom('"', "'"), pieces(...CHARACTERS));
const attributes = fc
  .uniqueArray(attribute, { selector: ([key]) => key, maxLength: 3 })
  .map((all) => all.map(([key, gap, quote, value]) => ` ${key}${gap}=${gap}${quote}${value}${quote}`).join(""));
const { element } = fc.letrec((tie) => ({
  content: fc.oneof(
    { depthSize: "small" },
    pieces(...CHARACTERS),
    pieces("<a>", "]", "&amp;", "é", "\r\n").map((text) => `<![CDATA[${text}]]>`),
    fc.constantFrom("<!-- <a> ' -->", "<!---->", "<?pi <a> ?>"),
    tie("element"),
  ),
  element: fc
    .tuple(name, attributes, space, fc.array(tie("content"), { maxLength: 4 }))
    .map(([tag, all, gap, inner]) =>
      inner.length ? `<${tag}${all}${gap}>${inner.join("")}</${tag}${gap}>` : `<${tag}${all}${gap}/>`,
    ),
}));
const prolog = fc.constantFrom("", '<?xml version="1.0"?>\n', `<!DOCTYPE a SYSTEM "a>b" [<!-- ' --><!ENTITY e "]>">]>`);

test("it reads a document as saxes does, however the bytes are divided", () => {
  const same = fc.property(prolog, element, fc.integer({ min: 1, max: 60 }), (start, root, size) => {
    expect(byScanner(start + root, size)).toEqual(bySaxes(start + root));
  });
  fc.assert(same, { seed: 17, numRuns: 1000 });
});

test.each([
  "<a>&</a>",
  "<a>&e;</a>",
  "<a>&#0;</a>",
  "<a>1 < 2</a>",
  "<a></b>",
  "<a></ab>",
  "<ab></a>",
  "<a b></a>",
  "<a b=1></a>",
  '<a b="<"></a>',
  "<a/ >",
  "<a><b></a>",
  "<a/></a>",
  "<a><!x y z w v></a>",
])("%s is a fault to both", (xml) => {
  expect(() => bySaxes(xml)).toThrow();
  expect(() => byScanner(xml, 100)).toThrow(XmlFault);
});
