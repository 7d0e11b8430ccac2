import { afterAll, beforeAll } from 'vitest'
import { signalSiteBuild } from './shop-processes.ts'

// API tests keep changing content, and rebuilding the site for each would be a tenth of the whole
// run. So the build under way is paused during a file, unless a test waits for `published()`.
beforeAll(() => signalSiteBuild('SIGSTOP'))
afterAll(() => signalSiteBuild('SIGCONT'))
