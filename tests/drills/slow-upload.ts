import { once } from 'node:events'
import { globSync } from 'node:fs'
import { type IncomingMessage, request } from 'node:http'
import type { TestFile } from '../support/client.ts'
import { admin } from '../support/people.ts'
import { shop, shopDir } from '../support/shop.ts'
import { waitFor } from '../support/wait-for.ts'

/** Sends half of a song, and waits until the shop is writing it. No other upload may be under way. */
export async function beginUpload(order: string, { buffer, name }: TestFile) {
  const form = new FormData()
  form.set('_payload', JSON.stringify({ order }))
  form.set('file', new File([new Uint8Array(buffer)], name))
  const encoded = new Response(form)
  const body = await encoded.bytes()
  const half = body.length >> 1
  const { shopUrl } = shop()
  const cookie = [...(await admin()).cookies].map((pair) => pair.join('=')).join('; ')
  const headers = {
    ...Object.fromEntries(encoded.headers),
    'content-length': body.length,
    origin: shopUrl,
    cookie,
  }

  const earlier = incomingFiles()
  const upload = request(`${shopUrl}/api/songs`, { method: 'POST', headers })
  upload.on('error', () => 'Expected once it is cut off.').write(body.subarray(0, half))
  const incoming = await waitFor('the upload to begin', () =>
    incomingFiles().find((file) => !earlier.includes(file)),
  )
  return {
    isInScratch: () => incomingFiles().includes(incoming),
    cutOff: () => upload.destroy(),
    async finish() {
      const [response] = (await once(upload.end(body.subarray(half)), 'response')) as [
        IncomingMessage,
      ]
      return response.resume().statusCode
    },
  }
}

function incomingFiles() {
  return globSync('scratch/*/incoming', { cwd: shopDir() })
}
