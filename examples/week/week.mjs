// What three suppliers send in one week, and the command that loads each delivery.

export const MODULES = ["offer", "acme", "berg", "corso"].map((name) => `${name}.schema.ts`);

const lines = (...all) => `${all.flat().join("\n")}\n`;

/** Forty articles in two categories. Prices rise by a cent a day. Every supplier numbers them alike. */
const articles = (day) =>
  Array.from({ length: 40 }, (_, i) => ({
    sku: `A${String(i + 1).padStart(3, "0")}`,
    category: i < 20 ? "Tools" : "Paint",
    opens: i % 20 === 0,
    price: ((500 + 13 * i + day) / 100).toFixed(2),
    stock: 10 + ((i * 7) % 40),
  }));

const acme = (list) =>
  lines(
    "Category,Item no,Description,Tags,Price,Qty",
    list.map(
      (it) => `${it.opens ? `${it.category},*` : ","}${it.sku},Article ${it.sku},steel|sale,${it.price},${it.stock}`,
    ),
    `Total,,,,,${list.reduce((sum, it) => sum + it.stock, 0)}`,
  );

const berg = (list) =>
  lines(
    "Berg Preisliste;;;;",
    "Artikelnr;Modell;Farbe;Preis;Bestand",
    list.flatMap((it) => [
      ...(it.opens ? [`${it.category};;;;`] : []),
      `${it.sku};Modell ${it.sku};rot;${it.price.replace(".", ",")} €;${it.stock}`,
    ]),
    "Preise ohne MwSt.;;;;",
  );

const corso = (list) =>
  JSON.stringify({
    products: list.map((it) => ({
      code: it.sku,
      title: `Product ${it.sku}`,
      type: it.category,
      tags: ["new"],
      offer: `${it.price} EUR`,
      available: it.stock,
    })),
  });

const into = (supplier) => ["--schema", `${supplier}.schema.ts`, "--table", "offers", "--mode", "sync"];

/** A file's name starts with its supplier's. Each is loaded by the same command, with that supplier's module. */
const night = (title, files) => ({
  title,
  files: () => files,
  commands: (database) =>
    Object.keys(files).map((file) => [
      "run",
      file,
      ...into(file.split("-")[0]),
      "-o",
      database,
      "-q",
      file.replace(/\w+$/, "rejected.jsonl"),
    ]),
});

const inCents = (list) => list.map((it) => ({ ...it, price: it.price.replace(".", "") }));

export const WEEK = [
  night("Monday: the first lists, with one bad price from Acme", {
    "acme-mon.csv": acme(articles(1)).replace("5.79", "5.7g"),
    "berg-mon.csv": berg(articles(1)),
    "corso-mon.json": corso(articles(1)),
  }),
  {
    title: "Acme's record is fixed, and replayed",
    files: (read) => ({ "acme-mon.rejected.jsonl": read("acme-mon.rejected.jsonl").replaceAll("5.7g", "5.79") }),
    commands: (database) => [["replay", "acme-mon.rejected.jsonl", ...into("acme"), "-o", database]],
  },
  night("Tuesday: new prices, and Berg drops two articles", {
    "acme-tue.csv": acme(articles(2)),
    "berg-tue.csv": berg(articles(2).slice(0, -2)),
  }),
  night("Wednesday: Acme's file is cut short, and Berg's is in cents", {
    "acme-wed.csv": lines(acme(articles(3)).split("\n").slice(0, 38)),
    "berg-wed.csv": berg(inCents(articles(3))),
  }),
  night("Thursday: Acme is back, and Berg has renamed a column", {
    "acme-thu.csv": acme(articles(4)),
    "berg-thu.csv": berg(articles(4)).replace("Preis;", "Netto;"),
  }),
  night("Friday: one of Corso's offers is in pounds", {
    "corso-fri.json": corso(articles(5)).replace("5.83 EUR", "5.83 GBP"),
  }),
  { title: "Saturday morning", files: () => ({}), commands: (database) => [["status", database]] },
];
