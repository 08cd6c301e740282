import type { KeyJudge } from "../../table/unique.js";

/**
 * Lets `unique` hold within each file, as an upsert needs: a later file has the same keys on purpose. A key that
 * another file holds is claimed under this file's name.
 */
export function keysByFile(judge: KeyJudge): KeyJudge {
  return {
    claim(keys, source, line) {
      for (let wanted = keys; ; ) {
        const clash = judge.claim(wanted, source, line);
        if (!clash) return undefined;
        if (clash.source === source) return { ...clash, key: keys[wanted.indexOf(clash.key)] };
        wanted = wanted.map((key) => (key === clash.key ? `${key}\0${source}` : key));
      }
    },
  };
}
