import { schemaOf } from "../columns.mjs";

export default schemaOf("orders");
