/**
 * ISO 4217, and a few codes that markets use. Each word is a first letter, and then the other two of each code. Small
 * letters compress better in a page's bundle.
 */
const PACKED_CODES =
  "aedfnllmdngoarsudwgzn bambddtgnhdifmdndobovrlsdtctnwpynzd caddfhehfhwlflpnhnyopourcucupvezk djfkkopzd " +
  "egprntbthur fjdkp gbpbxelhsipmdnftqyd hkdnlrktguf idrlsnrqdrrsk jmdodpy kesgshrmfpwrwwdydzt lakbpkrrdslyd " +
  "maddlgakdmkntopruurvrwkxnxvyrzn nadgniookprzd omr pabengkhpkrlnyg qar rmbonsdubwf " +
  "sarbdcrdgekgdhplellosrdsptnvcypzl thbjsmtndoprytdwdzs uahgxsdsnyiyuywzs vedesnduv wst " +
  "xadafagaubabbbcbdcdcgdrofpdpfptsutsuaxx yer zarmwwgwl";
const CODES = PACKED_CODES.toUpperCase()
  .split(" ")
  .flatMap((word) =>
    word
      .slice(1)
      .match(/../g)
      ?.map((rest) => word[0] + rest),
  );
const WORDS = "GBp|USD[TC]|kr\\.?|zł|Kč|Ft|lei|Fr\\.|Rs\\.?|Rp|円|元|원|TL|руб\\.?|грн";

/** The source of a pattern for a currency sign, such as `€`, `US$`, `CHF` or `zł`. */
export const CURRENCY = `(?:[A-Z]{1,2}\\$|\\p{Sc}|${CODES.join("|")}|${WORDS})`;

const COMMA_CURRENCY =
  /^(?:[€₺₫]|eur|r\$|brl|kr\.?|dkk|nok|sek|zł|pln|kč|czk|ft|huf|lei|ron|try|tl|rp|idr|vnd|ars|clp|cop|isk)$/i;

/** Whether many who count in this unit group thousands by points, so that `€1.234` may well be over a thousand. */
export const mayGroupByPoints = (unit = ""): boolean => COMMA_CURRENCY.test(unit);
