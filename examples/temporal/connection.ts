export const address = process.env.TEMPORAL_ADDRESS ?? "127.0.0.1:7233";
export const taskQueue = process.env.TEMPORAL_TASK_QUEUE ?? "orders";
