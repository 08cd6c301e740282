import { defineTable } from "intake";
import { columnsOf, schemaOf } from "../columns.mjs";
import { WIDTHS } from "./widths.mjs";

const endOf = (count) => WIDTHS.slice(0, count).reduce((sum, width) => sum + width, 0);
const columns = columnsOf("orders").map(({ key }, i) => [key, { at: [endOf(i) + 1, endOf(i + 1)] }]);

export default defineTable(schemaOf("orders"), { columns: Object.fromEntries(columns) });
