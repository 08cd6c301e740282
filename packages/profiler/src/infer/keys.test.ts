import { expect, test } from "vitest";
import { keysOf } from "./keys.js";

test.each([
  { headers: ["Order ID", "Sepal.Width", "unit_price"], want: ["orderId", "sepalWidth", "unitPrice"] },
  { headers: ["Order ID", "unitPrice"], style: "snake", want: ["order_id", "unit_price"] },
  { headers: ["Order ID", "2025", "__proto__"], style: "original", want: ["Order ID", "_2025", "_proto_"] },
  { headers: ["商品", "Цена товара", "Größe"], want: ["商品", "ценаТовара", "größe"] },
  { headers: ["Change", "Change %", "#", "?"], want: ["change", "changePercent", "number", "column4"] },
  { headers: ["name", "Name", "name_2"], want: ["name", "name3", "name2"] },
  { headers: ["2025", "2nd", "__proto__"], want: ["_2025", "_2nd", "proto"] },
  { headers: ["Zip"], taken: ["zip"], want: ["zip2"] },
])("$headers", ({ headers, style, taken, want }) => {
  expect(keysOf(headers, style, taken)).toEqual(want);
});
