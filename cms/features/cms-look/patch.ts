import { toast } from '@payloadcms/ui'

/** Sends a change from a CMS button. A refusal is shown as a toast, and gives null. */
export async function patch<Answer>(
  path: string,
  change: object,
  method = 'PATCH',
): Promise<Answer | null> {
  try {
    const response = await fetch(path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(change),
    })
    const answer = (await response.json()) as Answer & { errors?: { message: string }[] }
    if (response.ok) return answer
    toast.error(answer.errors?.[0]?.message ?? 'The change was not saved.')
  } catch {
    toast.error('The shop did not answer. Check your connection and try again.')
  }
  return null
}
