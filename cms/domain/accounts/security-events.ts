export const SECURITY_EVENT_LABELS = {
  failed_login: 'Failed login',
  account_locked: 'Account locked',
  failed_code: 'Failed code',
  password_reset: 'Password reset',
  role_changed: 'Role changed',
  access_refused: 'Access refused',
  rate_limited: 'Rate limit reached',
  bad_webhook_signature: 'Bad webhook signature',
}
export type SecurityEventType = keyof typeof SECURITY_EVENT_LABELS
