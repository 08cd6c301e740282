// The orders that every workload is made of. They are the same on every machine, and one in 50 has one bad cell.
const TOWNS = ["Bergen", "Cordova", "Dundee", "Elmira", "Galway", "Kingston", "Malmö", "Oakdale", "Salem", "Verona"];
const SHOPS = ["Bikes", "Books", "Ceramics", "Glass", "Joinery", "Lights", "Seeds", "Supply"];
const COUNTRIES = ["AT", "CA", "ES", "IE", "KR", "MX", "NA", "SE"];
const STATUSES = ["pending", "paid", "shipped", "cancelled"];
const NOTES = ["ring the bell", "gate 4, after noon", 'a "rush" order', "call on arrival"];

/** The column and the cell of each fault. */
const FAULTS = [
  [1, ""],
  [2, "ask.the.shop"],
  [5, "returned"],
  [6, "0"],
  [6, "ten"],
  [7, "9.99.9"],
  [9, "perhaps"],
  [10, "2024-11-31"],
];

/** Gives whole numbers below a bound, by the Lehmer generator. */
export function seededDraws(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/** The cells of each order, in the order of the columns in columns.mjs. */
export function* orderCells(count) {
  const draw = seededDraws(20_240_229);
  const oneOf = (choices) => choices[draw(choices.length)];
  const digits = (number, length) => String(number).padStart(length, "0");
  const cents = (amount) => (amount / 100).toFixed(2);
  for (let n = 1; n <= count; n++) {
    const shop = oneOf(SHOPS);
    const cells = [
      String(100_000 + n),
      `${oneOf(TOWNS)} ${shop}`,
      `${shop.toLowerCase()}${draw(100_000)}@example.org`,
      oneOf(COUNTRIES),
      digits(draw(100_000), 5),
      oneOf(STATUSES),
      String(1 + draw(40)),
      cents(100 + draw(90_000)),
      draw(3) === 0 ? cents(1 + draw(40)) : "",
      String(draw(8) === 0),
      `${2022 + draw(3)}-${digits(1 + draw(12), 2)}-${digits(1 + draw(28), 2)}`,
      NOTES[draw(10)] ?? "",
    ];
    yield n % 50 === 0 ? cells.with(...oneOf(FAULTS)) : cells;
  }
}
