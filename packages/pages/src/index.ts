export type { Messages, OwnMessages } from "./messages/catalogue.js";
export { type ProfilePageOptions, profilePage } from "./profile/profile-page.js";
export { RejectedLines } from "./report/rejected-lines.js";
export { type ReportPageOptions, reportPage } from "./report/report-page.js";
