import { defineTable } from "intake";
import { schemaOf } from "../columns.mjs";

export const orders = defineTable(schemaOf("orders"), { unique: "orderId" });
