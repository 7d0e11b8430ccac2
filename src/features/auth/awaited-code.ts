import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import { CODE_MINUTES, newcomerSchema } from '../../../cms/domain/accounts/mailed-code.ts'
import { readStored, writeStored } from '../../client/storage.ts'

// A phone may discard the tab while its owner is in the mail app. Session storage outlasts that.
const KEY = 'awaitedCode'

const awaitedSchema = z.extend(newcomerSchema, { sentAt: z.number() })
export type AwaitedCode = z.infer<typeof awaitedSchema>

/** Whom this tab has had a code sent to, while that code can still work. */
export function awaitedCode(): AwaitedCode | undefined {
  try {
    const awaited = awaitedSchema.parse(JSON.parse(readStored(KEY, 'sessionStorage') ?? ''))
    return Date.now() - awaited.sentAt < CODE_MINUTES * 60_000 ? awaited : undefined
  } catch {
    return undefined
  }
}

export function forgetAwaitedCode(): void {
  writeStored(KEY, null, 'sessionStorage')
}

export async function askForCode(who: Omit<AwaitedCode, 'sentAt'>): Promise<AwaitedCode> {
  await http.post('/api/users/login-code', { email: who.email })
  const awaited = { ...who, sentAt: Date.now() }
  writeStored(KEY, JSON.stringify(awaited), 'sessionStorage')
  return awaited
}
