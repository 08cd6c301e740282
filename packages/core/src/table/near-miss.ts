/** Some text, and each that it becomes with one letter left out. */
type Shortened<Text, Before extends string = "", Found = Text> = Text extends `${infer First}${infer Rest}`
  ? Shortened<Rest, `${Before}${First}`, Found | `${Before}${Rest}`>
  : Found;

/** Those of `Key` from which a name differs only by case, and by one letter that is added, lost, changed or moved. */
export type NearMiss<Name extends string, Key extends string> = Key extends unknown
  ? string extends Key | Name
    ? never
    : [Shortened<Lowercase<Name>> & Shortened<Lowercase<Key>>] extends [never]
      ? never
      : Key
  : never;

/** A scope may name a field that the rows lack, which is then added. So only a name that is nearly a field's is a mistake. */
export type Scope<Name extends string, Key extends string> = {
  readonly [Field in Name]: Field extends Key
    ? string | number | boolean
    : [NearMiss<Field, Key>] extends [never]
      ? string | number | boolean
      : `Did you mean ${NearMiss<Field, Key>}?`;
};
