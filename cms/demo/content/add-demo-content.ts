import { createLocalReq, type Payload } from 'payload'
import type { DemoAccounts } from '../demo-secrets.ts'
import { addLogins } from './add-logins.ts'

export async function addDemoContent(
  payload: Payload,
  accounts: DemoAccounts,
): Promise<{ artistId?: string }> {
  await addLogins(await createLocalReq({}, payload), accounts)
  return {}
}
