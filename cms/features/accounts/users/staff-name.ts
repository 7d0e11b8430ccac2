import type { PayloadRequest } from 'payload'
import { staff } from '../../../access/rules.ts'
import { ROLE_LABELS } from '../../../domain/accounts/roles.ts'

/** Who of the staff is acting, as their colleagues will read it: "Dana Lee (support)". */
export function staffName(req: PayloadRequest): string | null {
  if (!req.user || !staff({ req })) return null
  return `${req.user.fullName} (${ROLE_LABELS[req.user.role].toLowerCase()})`
}
