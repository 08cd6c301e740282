const REMEMBERED = 20_000;

/** A column repeats a few thousand days, so what is worked out for one is kept. */
export function remembering<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      if (known.size < REMEMBERED) known.set(key, value);
    }
    return value;
  };
}
