import { bundle } from "../../scripts/bundle.ts";

// Tests run the real command and its workers, which exist only once built.
export async function setup() {
  await bundle();
}
