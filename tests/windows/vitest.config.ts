// For `npm run windows-trial`, which sets the stage. `npm test` leaves the trial out.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/windows/*.trial.ts'], reporters: ['verbose'], testTimeout: 600_000 },
});
