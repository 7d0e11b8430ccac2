import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'

/** How often the bucket is asked before a call fails. */
export const ATTEMPTS = 4

function pauseAfter(failures: number): Promise<void> {
  return sleep(200 * 2 ** failures * (0.5 + Math.random() / 2))
}

/** A refusal such as 403 would only be repeated. An error without a status is a lost connection. */
function mayPass({
  name,
  $metadata,
}: Error & { $metadata?: { httpStatusCode?: number } }): boolean {
  const status = $metadata?.httpStatusCode ?? 500
  return (
    status >= 500 || [408, 429].includes(status) || /^Request(Timeout|TimeTooSkewed)/.test(name)
  )
}

/** The SDK retries every call but one that sends a stream, which `send` must open anew each time. */
export async function sendAgainOnFailure(send: () => Promise<unknown>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return void (await send())
    } catch (error) {
      if (attempt === ATTEMPTS || !mayPass(error as Error)) throw error
      await pauseAfter(attempt)
    }
  }
}

/** The SDK's part ends with the headers. This takes a body that breaks off up from where it broke. */
export async function resumingStream(
  openAfter: (received: number) => Promise<Readable>,
  giveUp: (error: Error) => never,
): Promise<Readable> {
  let body = await openAfter(0)
  async function* chunks(): AsyncIterable<Buffer> {
    for (let received = 0, failures = 0; ;) {
      try {
        for await (const chunk of body as AsyncIterable<Buffer>) {
          received += chunk.length
          failures = 0
          yield chunk
        }
        return
      } catch (error) {
        if (stream.destroyed) return
        if (++failures === ATTEMPTS) giveUp(error as Error)
      }
      await pauseAfter(failures)
      body = await openAfter(received)
    }
  }
  const stream = Readable.from(chunks(), { objectMode: false })
  // A generator that never started has no loop that would close the body.
  return stream.once('close', () => body.destroy())
}
