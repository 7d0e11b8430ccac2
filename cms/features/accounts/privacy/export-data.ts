import type { PayloadRequest } from 'payload'
import { partsOf } from '../../../http/feature.ts'
import type { User } from '../../../payload-types.ts'

export async function exportData(req: PayloadRequest, user: User): Promise<Response> {
  const { email, fullName, role, createdAt } = user
  const data = { account: { email, full_name: fullName, role, created_at: createdAt } }
  for (const kept of partsOf(req.payload, 'personalData')) {
    Object.assign(data, await kept.collect?.(req, user))
  }
  return new Response(JSON.stringify(data, null, 2), {
    headers: {
      'content-type': 'application/json; charset=utf-8',
      'content-disposition': 'attachment; filename="my-data.json"',
    },
  })
}
