import { once } from "node:events";
import http from "node:http";
import { onTestFinished } from "vitest";

/** Answers each request with the next of `answers`, and then with the last again. */
export async function serve(...answers) {
  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push({ method: request.method, url: request.url, headers: request.headers, at: performance.now() });
    answers[Math.min(requests.length, answers.length) - 1](response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

export const answer = (status, headers, body) => (response) => response.writeHead(status, headers).end(body);
