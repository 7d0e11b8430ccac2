import type { RateLimit } from '../../../http/rate-limit.ts'

/**
 * A whole office shares one address. Each step therefore has a count of its own, so that colleagues
 * who sign up cannot keep another from their password, and has room for all who took the step before.
 */
export const ACCOUNT_LIMITS = {
  signUp: { name: 'sign-up', max: 60, minutes: 10 },
  resend: { name: 'resend-confirmation', max: 60, minutes: 10 },
  forgotPassword: { name: 'forgot-password', max: 60, minutes: 10 },
  previewLink: { name: 'preview-link', max: 300, minutes: 5 },
  confirm: { name: 'confirm-address', max: 120, minutes: 5 },
  codeLogin: { name: 'code-login', max: 300, minutes: 5 },
  resetPassword: { name: 'reset-password', max: 120, minutes: 5 },
  confirmChange: { name: 'confirm-new-address', max: 120, minutes: 5 },
  changeLogin: { name: 'change-login', max: 30, minutes: 10 },
} satisfies Record<string, RateLimit>
