import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import S3rver from "s3rver";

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
