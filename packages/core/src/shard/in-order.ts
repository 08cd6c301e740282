/** Keeps up to `capacity()` jobs under way, and hands their results to `merge` in the order of the items. */
export async function mergeInOrder<Item, Job, Result>(
  items: Iterable<Item>,
  steps: {
    /** True once no more jobs are wanted. Those under way are still handed over. */
    enough?(): boolean;
    capacity(): number;
    /** Called only once there is room, so a job knows all that has been merged by then. */
    prepare(item: Item): Job;
    run(job: Job): Promise<Result>;
    merge(job: Job, result: Promise<Result>): Promise<void>;
  },
): Promise<void> {
  const underWay: { job: Job; result: Promise<Result> }[] = [];
  const mergeNext = (): Promise<void> => {
    const [{ job, result }] = underWay.splice(0, 1);
    return steps.merge(job, result);
  };
  for (const item of items) {
    while (underWay.length >= steps.capacity()) await mergeNext();
    if (steps.enough?.()) break;
    const job = steps.prepare(item);
    const result = steps.run(job);
    // Its failure is met when its turn comes, or not at all if an earlier one ends the work.
    result.catch(() => {});
    underWay.push({ job, result });
  }
  while (underWay.length > 0) await mergeNext();
}
