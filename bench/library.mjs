// What a program that uses the library does: load, run, write CSV.
import { loadScenario, reportCsv, run } from "psyker-odds";

const [file, trials] = process.argv.slice(2);
const report = await run(loadScenario(file, { set: [`trials=${trials}`] }), { workers: 2 });
process.stdout.write(reportCsv(report, "results.csv"));
