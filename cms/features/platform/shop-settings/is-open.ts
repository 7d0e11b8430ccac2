import type { PayloadRequest } from 'payload'
import { setKeyValue } from '../../../adapters/key-values.ts'
import { settings } from '../../../adapters/settings.ts'

const OPENING = 'opening'

/** A demo is always open. So is a shop from before there was a checklist, which has no such record. */
export async function isOpen({ payload }: PayloadRequest): Promise<boolean> {
  if (settings().mode === 'demo') return true
  return (await payload.kv.get<{ open: boolean }>(OPENING))?.open ?? true
}

export function saveOpen(req: PayloadRequest, open: boolean): Promise<void> {
  return setKeyValue(req, OPENING, { open })
}
