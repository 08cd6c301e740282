import { ActivityCancellationType, proxyActivities } from "@temporalio/workflow";
// Only types: a workflow runs in a sandbox that has no files.
import type * as activities from "./activities.js";

const { loadOrders } = proxyActivities<typeof activities>({
  startToCloseTimeout: "2 hours",
  // How soon a dead worker is noticed. It must outlast the run's longest pause, such as a wait for a table's lock.
  heartbeatTimeout: "15 seconds",
  // A cancelled workflow ends only once the run has let go of its output.
  cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
  // The lock of a run that was killed on another machine is free after a minute, so the attempts span more than that.
  retry: { initialInterval: "1 second", maximumInterval: "1 minute", maximumAttempts: 12 },
});

export function importOrders(delivery: activities.Delivery): Promise<activities.Loaded> {
  return loadOrders(delivery);
}
