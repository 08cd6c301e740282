import { loadDriver } from "../../driver/load-driver.js";

/** The parts of hyparquet that decode a footer and a page. Its own reader would hold a whole row group, and checks no CRC. */
export type Decoders = typeof import("hyparquet") &
  typeof import("hyparquet/src/column.js") &
  typeof import("hyparquet/src/convert.js") &
  typeof import("hyparquet/src/datapage.js") &
  typeof import("hyparquet/src/encoding.js") &
  typeof import("hyparquet/src/thrift.js") &
  typeof import("hyparquet/src/variant.js") &
  typeof import("hyparquet-compressors");

export async function loadDecoders(): Promise<Decoders> {
  const packages = ["hyparquet", "hyparquet-compressors"];
  const parts = ["column", "convert", "datapage", "encoding", "thrift", "variant"].map(
    (it) => `hyparquet/src/${it}.js`,
  );
  const loading = [...packages, ...parts].map((name) => loadDriver("Reading Parquet", name, packages.join(" ")));
  return Object.assign({}, ...(await Promise.all(loading)));
}
