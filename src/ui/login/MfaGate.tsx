import { lazy, Suspense, useState, type ReactNode } from 'react'
import type { SessionUser } from '../../../cms/domain/accounts/account.ts'
import { isStaffRole } from '../../../cms/domain/accounts/roles.ts'
import { Waiting } from './Panel.tsx'

// Customers never download the QR code's library or these forms.
const MfaStep = lazy(() => import('./MfaStep.tsx'))

/** Shows its children to staff only once their login has passed TOTP. */
export function MfaGate({ user, children }: { user: SessionUser; children: ReactNode }): ReactNode {
  const [isHeld, setHeld] = useState(false)
  if (!isHeld && (user.mfaPassed || !isStaffRole(user.role))) return children
  return (
    <Suspense fallback={<Waiting label="Checking your login" />}>
      <MfaStep onHold={setHeld} />
    </Suspense>
  )
}
