export const withPages = <Value>(value: Value): Value => value;
