// What a supplier sends in one week, and the command that loads each delivery.

const ARTICLES = 200;

/** A price list with its closing total. Prices rise by a cent a day, and `typo` is the price of the article A007. */
function priceList(day, { header = "sku,name,price,stock", inCents = false, typo } = {}) {
  const articles = Array.from({ length: ARTICLES }, (_, i) => {
    const cents = 500 + 13 * i + day;
    const price = i === 6 && typo ? typo : inCents ? cents : (cents / 100).toFixed(2);
    return { sku: `A${String(i + 1).padStart(3, "0")}`, price, stock: 10 + ((i * 7 + day) % 40) };
  });
  const lines = articles.map(({ sku, price, stock }) => `${sku},Article ${sku},${price},${stock}`);
  return `${[header, ...lines, `Total,,,${articles.reduce((sum, it) => sum + it.stock, 0)}`].join("\n")}\n`;
}

const firstLines = (text, count) => `${text.split("\n").slice(0, count).join("\n")}\n`;

const TUESDAY = priceList(2);
const UPSERT = ["--export", "prices", "--table", "prices", "--mode", "upsert"];
const APPEND = ["--export", "priceLog", "--table", "price_log", "--origin"];

/** Each night's files go into two tables: `prices` has today's price, and `price_log` every price that there has been. */
function night(title, files) {
  const run = (table, quarantine) => ["run", ...Object.keys(files), ...table, "-q", quarantine];
  const [day] = title.toLowerCase().split(":");
  return {
    title,
    files: () => files,
    commands: [run(UPSERT, `${day}.rejected.jsonl`), run(APPEND, "log.rejected.jsonl")],
  };
}

export const WEEK = [
  night("Monday: one bad record", { "mon.csv": priceList(1, { typo: "5.7g" }) }),
  night("Tuesday: a good day", { "tue.csv": TUESDAY }),
  night("Wednesday: Tuesday's file again", { "wed.csv": TUESDAY }),
  night("Thursday: a renamed column", { "thu.csv": priceList(4, { header: "sku,name,net amount,stock" }) }),
  night("Friday: cut short", { "fri.csv": firstLines(priceList(5), 191) }),
  night("Saturday: in cents", { "sat.csv": priceList(6, { inCents: true }) }),
  night("Sunday: the backlog", { "4-thu.csv": priceList(4), "5-fri.csv": priceList(5), "6-sat.csv": priceList(6) }),
  {
    title: "Monday's record is fixed at last",
    files: (read) => ({ "monday.rejected.jsonl": read("monday.rejected.jsonl").replaceAll("5.7g", "5.79") }),
    commands: [["replay", "monday.rejected.jsonl", ...UPSERT]],
  },
];
