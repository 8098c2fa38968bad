// For `npm run install-trial`, which sets the stage. `npm test` leaves the trial out.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/install/*.trial.ts'],
    reporters: ['verbose'],
    testTimeout: 600_000,
    hookTimeout: 1_200_000,
    expect: { poll: { timeout: 90_000 } },
  },
});
