// Run as a program beside a shop: logs in as if the shop had an https address, and prints the cookies.
import { handleEndpoints } from 'payload'
import { withShop } from '../../cms/cli/with-shop.ts'

const [body] = process.argv.slice(2)
await withShop(async ({ config }) => {
  const request = new Request(`${process.env.SHOP_URL}/api/users/login`, { method: 'POST', body })
  const { headers } = await handleEndpoints({ config, request })
  console.log(JSON.stringify(headers.getSetCookie()))
})
process.exit(0)
