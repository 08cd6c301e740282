/** A compound file, or the bare records that the oldest Excel and many scripts write. */
export const startsAsXls = (start: string): boolean =>
  // biome-ignore lint/suspicious/noControlCharactersInRegex: file signatures are control characters
  /^(?:\xd0\xcf\x11\xe0|\t[\0\x02\x04\x08][\x04-\x14]\0..[\x05\x10]\0)/s.test(start);
