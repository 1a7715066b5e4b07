import { defineConfig } from "vitest/config";

const slowSuites = ["browser", "package"];

export default defineConfig({
  test: {
    globalSetup: "test/support/build.ts",
    // By default one core is left idle.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: "node", include: ["test/**/*.test.ts"], exclude: slowSuites.map((name) => `test/${name}/**`) },
      },
      ...slowSuites.map((name) => ({ extends: true as const, test: { name, include: [`test/${name}/**/*.test.ts`] } })),
    ],
  },
});
