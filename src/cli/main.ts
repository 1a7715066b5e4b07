#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { reportFailure, watchInterrupt, watchStreams } from "./exit.ts";
import { respellFlags } from "./flags.ts";
import { runProgram } from "./program.ts";

enableCompileCache();
watchStreams();
watchInterrupt();
runProgram(respellFlags(process.argv.slice(2))).catch(reportFailure);
