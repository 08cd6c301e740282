// Only these, so that a bundle for Node does without the profile's page.
export { RejectedLines, reportPage } from "@intake/pages";
