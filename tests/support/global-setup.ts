import { startShop } from './start-shop.ts'

/** For Vitest and Playwright alike: use the shop in `TEST_SHOP_DIR`, or start one for this run. */
export default async function setUp() {
  if (process.env.TEST_SHOP_DIR) return undefined
  const { dataDir, stop } = await startShop()
  process.env.TEST_SHOP_DIR = dataDir
  return stop
}
