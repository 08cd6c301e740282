import { expect, test } from "vitest";
import { fromCsv } from "../../index.js";
import { load } from "../../testing/load.js";
import { explained } from "../explain.js";

const layoutOf = async (text) =>
  (
    await fromCsv(Buffer.from(text))
      .open(explained({ signal: new AbortController().signal }))
      .next()
  ).value.layout;
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");

test.each([
  { why: "lists in a column", want: ",", text: "id,tags\n1,a|b|c|d\n2,e|f|g|h\n" },
  { why: "lists in one line with no header", want: ",", text: "Mill,North,a|b|c|d|e|f|g|h|i|j|k|l,x\n" },
  {
    why: "lists of numbers with no header",
    want: ",",
    text: "Mill,Hull,North,1;2;3;4;5;6;7;8\nDock,Ayr,South,1;2;3;4;5;6;7;9\n",
  },
  { why: "decimal commas with no header", want: ";", text: "1,5;Mill;2,25\n3,5;Dock;4,75\n" },
  { why: "decimal commas side by side", want: "|", text: "a|b|c|d|1,5|2,5\ne|f|g|h|3,5|4,5\n" },
  { why: "sentences with commas", want: "|", text: "1|Mill|old, grey, damp\n2|Dock|new, red, dry\n" },
  { why: "a name with a comma", want: "|", text: "1|42|Smith,Ada\n2|43|Jones,Bo\n" },
  { why: "commas that outnumber the delimiter", want: ";", text: "id;sizes\n1;3,4,5\n2;6,7,8\n" },
  { why: "times in ragged records", want: ",", text: lines(12, (i) => `Mill,10:${10 + i}:30${",x".repeat(i % 6)}`) },
  {
    why: "ragged records, and pipes in the last",
    want: ",",
    text: `${lines(12, (i) => `Mill,Hull${",x".repeat(i)}`)}a|b\n1|2\n3|4\n`,
  },
  {
    why: "a preamble with another delimiter",
    want: ",",
    text: `key;value\npages;4\n\nwho,home\n${lines(6, (i) => `Ada,Hull${",x".repeat(i % 3)}`)}`,
  },
  {
    why: "a disclaimer longer than the table",
    want: ",",
    text: `sku,qty\nA,4\nB,5\n\n${"We answer for none of it.\n".repeat(9)}`,
  },
  { why: "a title with commas", want: ";", text: "Stock, by part, for March\n\nsku;qty\nA;4\nB;5\n" },
  { why: "quotes beside it", want: ";", text: 'a,b;"c"\nd,e;"f"\n' },
  { why: "tabs beside commas", want: "\t", text: "a, b\tc\nd, e\tf\n" },
  { why: "doubled pipes", want: "||", text: "sku||qty\nA||4\nB||5\n" },
  { why: "colons", want: ":", text: "root:x:0:0:admin\nbin:x:1:1:tools\nada:x:7:7:Ada\nbo:x:8:8:Bo\n" },
  { why: "numbers between spaces", want: " ", text: "1 2.5 3\n4 5.5 6\n" },
  { why: "pairs with a colon", want: null, text: "note\nsee:page\nask:Ada\nput:back\nget:more\n" },
  { why: "words that split unevenly", want: null, text: `${"a b c\n".repeat(9)}a b\n` },
  { why: "a comma in the first line alone", want: null, text: "Nuts, bolts\nWashers\nHinges\n" },
  { why: "times", want: null, text: "10:15:30\n11:20:40\n12:25:50\n13:30:00\n" },
  { why: "names of two words", want: null, text: "Port name\nLe Havre\nDen Helder\n" },
  { why: "sentences of three words", want: null, text: "the old mill\na new dock\nmy red boat\n" },
  { why: "sentences that end in a number", want: null, text: "note\nsee page 4\nsee page 5\nsee the page 6\n" },
  { why: "one column with commas", want: null, text: "firm\nBolts, Nuts and Co\nMill, Dock and Yard\n" },
  { why: "one column of decimal commas", want: null, text: "price\n1,5\n2,25\n" },
  { why: "one quoted column of names", want: null, text: '"Smith, Ada"\n"Jones, Bo"\n"Lee, Cy"\n' },
  { why: "one quoted column of thousands", want: null, text: '"#,##,#00"\n"1,234,567"\n' },
])("the delimiter is $want: $why", async ({ text, want }) => {
  const { findings } = await layoutOf(text);
  expect(findings.guesses[0]).toMatchObject({ subject: "delimiter", answer: want });
});

test("the evidence says how regular the table is", async () => {
  const { findings } = await layoutOf("a;b\n1;2\n3;4\n5\n");
  expect(findings.guesses[0]).toMatchObject({
    because: '";" splits 3 of the first 4 lines into 2 cells.',
    lines: [1, 4],
  });
});

test.each([
  { why: "one cell in apostrophes", text: "id,title\n1,'Heroes'\n2,Low\n", cell: "'Heroes'" },
  { why: "the only cell", text: "id,title\n1,'Heroes'\n", cell: "'Heroes'" },
  {
    why: "a few among many",
    text: `id,title\n1,'Heroes'\n2,'Low'\n${lines(9, (i) => `${i},Lodger`)}`,
    cell: "'Heroes'",
  },
  { why: "one that holds a comma", text: "id,title\n1,'90s\n2,'Low, live'\n3,Lodger\n", cell: "'90s" },
  { why: "a whole column", text: "id,title\n1,'Heroes'\n2,'Low'\n", cell: "Heroes" },
  { why: "the whole header", text: "'id','title'\n1,'Heroes'\n", cell: "Heroes" },
  {
    why: "several that hold commas",
    text: `id,title\n1,'Heroes, live'\n2,'Low, live'\n${lines(9, (i) => `${i},Lodger`)}`,
    cell: "Heroes, live",
  },
  { why: "a tab after a quote", text: 'id,sum,unit\n1,"1,099.14"\t,CNY\n2,"2.00" \t,CNY\n', cell: "1,099.14" },
  {
    why: "several such quotes, though they change a path",
    text: 'a,b\n1,"\\\\\\\\host"\n2,"2\\" long"\n3,"3\\" long"\n',
    cell: "\\\\host",
  },
  { why: "quoted lines of text", text: '"who,home,job"\n"Ada,Hull,cook"\n"Bo,Ayr,smith"\n', cell: "Hull" },
  { why: "one quote that never closes", text: 'a;b\n1;"x"\n2;"y\n3;z\n', cell: "x" },
  { why: "a backslash before a quote", text: '"a","b"\n"1","2\\" long, hex"\n', cell: '2" long, hex' },
  { why: "a path that ends in one", text: '"a","b"\n"1","C:\\data\\"\n', cell: "C:\\data\\" },
  {
    why: "one such quote, which would change a path",
    text: 'a,b\n1,"\\\\host"\n2,"2\\" long"\n3,x\n',
    cell: "\\\\host",
  },
  { why: "quotes that never close", text: 'a\tb\n1\t"x\n2\t"y z\n3\t"w\n4\t"v\n', cell: '"x' },
  { why: "lines quoted whole", text: '"id,payee"\n"1,""Mill, Hull"""\n"2,Dock"\n', cell: "Mill, Hull" },
  {
    why: "some lines quoted whole",
    text: 'id,payee,n\n"1,""Mill, Hull"",4"\n2,Dock,5\n"3,""Yard"",6"\n',
    cell: "Mill, Hull",
  },
])("quoting: $why", async ({ text, cell }) => {
  expect((await load(text)).values[0][1]).toBe(cell);
});

test("one line that is quoted whole is named as that", async () => {
  expect((await load('id,payee\n1,Mill\n"2,Dock"\n3,Yard\n')).rejected).toEqual(["3:quoted_line"]);
});
