import { type MessagePort, parentPort } from "node:worker_threads";
import { serveJobs } from "../runner/serve.ts";

const port = parentPort as MessagePort;
port.on(
  "message",
  serveJobs((reply) => port.postMessage(reply)),
);
