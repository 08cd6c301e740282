// For the other packages that have optional drivers. It is not for users.
export { loadDriver } from "./load-driver.js";
