import type { PayloadRequest } from 'payload'
import type { User } from '../../../payload-types.ts'
import { PERSONAL_DATA } from './steps.ts'

export async function exportData(req: PayloadRequest, user: User): Promise<Response> {
  const { email, fullName, role, createdAt } = user
  const data = { account: { email, full_name: fullName, role, created_at: createdAt } }
  for (const step of PERSONAL_DATA) Object.assign(data, await step.collect?.(req, user))
  return new Response(JSON.stringify(data, null, 2), {
    headers: {
      'content-type': 'application/json; charset=utf-8',
      'content-disposition': 'attachment; filename="my-data.json"',
    },
  })
}
