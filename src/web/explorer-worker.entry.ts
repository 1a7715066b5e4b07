import { serveJobs } from "../runner/serve.ts";

const serve = serveJobs((reply) => postMessage(reply));
addEventListener("message", ({ data }) => serve(data));
