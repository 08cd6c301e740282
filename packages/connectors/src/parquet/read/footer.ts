import { IntakeError, type RandomAccess } from "@intake/core";
import { latin1Text, refuseWrongFile } from "@intake/core/reading";
import type { FileMetaData } from "hyparquet";
import { bytesAt, viewOf } from "../../binary/bytes.js";
import { CREATED_BY, MAGIC, SEAL_KEY, sealOf } from "../seal.js";
import type { Decoders } from "./library.js";

/** A file's schema and index, once they agree with themselves. */
export async function readFooter(name: string, file: RandomAccess, library: Decoders): Promise<FileMetaData> {
  const { size } = file;
  const head = await bytesAt(file, 0, Math.min(size, 1024));
  if (latin1Text(head, 0, 4) === "PARE") throw new Error("encryption is not supported");
  if (latin1Text(head, 0, 4) !== MAGIC) {
    refuseWrongFile(name, head, size === head.length);
    throw new IntakeError("wrong_format", `${name} is not a Parquet file. If it is CSV, add \`format: "csv"\`.`);
  }
  const tail = await bytesAt(file, size - 8, size);
  if (latin1Text(tail, 4) !== MAGIC) throw new Error("it has no footer");
  const footer = await bytesAt(file, size - 8 - viewOf(tail).getUint32(0, true), size);
  const metadata = library.parquetMetadata(footer);

  const seal = metadata.key_value_metadata?.find(({ key }) => key === SEAL_KEY)?.value;
  if (metadata.created_by === CREATED_BY && seal !== sealOf(footer.subarray(0, Number.parseInt(seal ?? "", 10))))
    throw new Error("its footer fails its checksum");
  const rows = metadata.row_groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
  // Early versions of parquet-rs left the count at 0. Each row group is still held to its columns.
  if (Number(metadata.num_rows) !== 0 && rows !== Number(metadata.num_rows))
    throw new Error(`its footer counts ${metadata.num_rows} rows, and its row groups ${rows}`);
  return metadata;
}
