import { writeFileSync } from "node:fs";
import { bundle } from "./bundle.ts";
import { thirdPartyNotices } from "./notices.ts";

writeFileSync("dist/THIRD-PARTY-NOTICES.txt", thirdPartyNotices(await bundle()));
