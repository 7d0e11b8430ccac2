import type { Hono } from 'hono'
import type { Payload } from 'payload'
import { addDemoContent } from './content/add-demo-content.ts'
import { type DemoAddresses, type DemoFile, writeDemoFile } from './demo-file.ts'
import { demoSecrets } from './demo-secrets.ts'
import { demoRoutes } from './pages/demo-routes.ts'

/** Adds the demo content, writes `demo.json`, and returns the routes under `/demo`. */
export async function openDemo(
  payload: Payload,
  dataDir: string,
  addresses: DemoAddresses,
): Promise<Hono> {
  const { accounts } = demoSecrets(dataDir)
  const { artistId } = await addDemoContent(payload, accounts)
  const demo: DemoFile = {
    ...addresses,
    accounts: { ...accounts, artist: { ...accounts.artist, artistId } },
  }
  writeDemoFile(dataDir, demo)
  return demoRoutes(demo)
}
