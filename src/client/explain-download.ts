import { toast } from './toast.ts'

/** A browser says nothing when a link's download is refused, so this asks for a byte of it alongside. */
export function explainDownload(url: string): void {
  fetch(url, { headers: { Range: 'bytes=0-0' }, redirect: 'manual' })
    .then(async (response) => {
      if (response.status < 400) return
      const { errors } = (await response.json()) as { errors: [{ message: string }] }
      toast(errors[0].message, { tone: 'error' })
    })
    .catch(() => undefined)
}
