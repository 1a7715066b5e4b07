import { bundle } from "../../scripts/bundle.ts";

// Tests run the real command and its workers, which exist only once built.
export const setup = bundle;
