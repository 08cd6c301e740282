import type { Refusal, Sink } from "intake";

/** Books amounts to accounts as a database would: in a transaction, and refusing an overdraft. */
export function toBalances(balances: Map<string, number>): Sink<{ account: string; cents: number }> {
  return {
    name: "the balances",
    open() {
      const pending = new Map(balances);
      return {
        write(rows) {
          const refusals: Refusal[] = [];
          for (const [row, { account, cents }] of rows.entries()) {
            const balance = (pending.get(account) ?? 0) + cents;
            if (balance >= 0) pending.set(account, balance);
            else refusals.push({ row, code: "overdraft", message: `Account ${account} would fall below zero.` });
          }
          return refusals;
        },
        commit() {
          for (const [account, balance] of pending) balances.set(account, balance);
        },
        abort() {
          pending.clear();
        },
      };
    },
  };
}
