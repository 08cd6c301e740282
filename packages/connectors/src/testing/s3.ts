import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import S3rver from "s3rver";

/**
 * s3rver is not safe for requests that overlap. A delete removes the folder in which a put is about to open its file, which
 * crashes the process, and a put answers before its last bytes are on disk.
 */
function makeConcurrent(store) {
  store.deleteObject = async (bucket, key) => {
    for (const part of ["object", "object.md5", "metadata.json"])
      fs.rmSync(store.getResourcePath(bucket, key, part), { force: true });
  };
  const put = store.putObject.bind(store);
  store.putObject = async (object) => {
    const stored = await put(object);
    const file = store.getResourcePath(object.bucket, object.key, "object");
    while (fs.statSync(file, { throwIfNoEntry: false })?.size < stored.size) await sleep(1);
    return stored;
  };
}

/**
 * s3rver on loopback, with the bucket `data`. `options` and `env` give its endpoint and dummy credentials, so that the SDK
 * looks nowhere else. It answers 405 to AbortMultipartUpload, so tests look for that call in `requests`.
 */
export async function startS3() {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), "intake-s3-"));
  const server = new S3rver({
    address: "127.0.0.1",
    port: 0,
    silent: true,
    directory,
    configureBuckets: [{ name: "data" }],
  });
  makeConcurrent(server.store);
  const { port } = await server.run();
  const requests = [];
  server.httpServer.prependListener("request", ({ method, url }) => requests.push(`${method} ${url}`));
  const endpoint = `http://127.0.0.1:${port}`;
  return {
    port,
    requests,
    options: { endpoint, region: "us-east-1", credentials: { accessKeyId: "S3RVER", secretAccessKey: "S3RVER" } },
    env: {
      AWS_ENDPOINT_URL: endpoint,
      AWS_ENDPOINT_URL_S3: endpoint,
      AWS_REGION: "us-east-1",
      AWS_ACCESS_KEY_ID: "S3RVER",
      AWS_SECRET_ACCESS_KEY: "S3RVER",
      AWS_SESSION_TOKEN: "",
      AWS_PROFILE: "",
      AWS_CONFIG_FILE: path.join(directory, "no-config"),
      AWS_SHARED_CREDENTIALS_FILE: path.join(directory, "no-credentials"),
      AWS_EC2_METADATA_DISABLED: "true",
    },
    keys: async () => (await server.store.listObjects("data", {})).objects.map(({ key }) => key),
    async stop() {
      server.httpServer.closeAllConnections();
      await server.close();
      fs.rmSync(directory, { recursive: true, force: true });
    },
  };
}
