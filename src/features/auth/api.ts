import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { LoginResponse } from '../../../cms/domain/accounts/account.ts'
import { setSession } from '../../client/session.ts'
import { draftToSend } from '../../client/stored-draft.ts'
import { toast } from '../../client/toast.ts'

export async function logIn(credentials: { email: string; password: string }): Promise<void> {
  const { user, exp } = await http.post<LoginResponse>('/api/users/login', credentials)
  setSession(user, exp)
}

/** Tells the person itself how it went. */
export function resendConfirmation(email: string): void {
  http
    .post<{ message: string }>('/api/users/resend-confirmation', { email, draft: draftToSend() })
    .then(
      ({ message }) => toast(message),
      (error: unknown) => toast(errorMessage(error), { tone: 'error' }),
    )
}
