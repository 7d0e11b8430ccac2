import { lookup } from 'mrmime'
import type { PayloadRequest } from 'payload'
import { Refusal } from '../../../http/refusal.ts'
import { BRAND_PICTURES } from './draw-pictures.ts'
import { readLook } from './read-look.ts'

type Name = keyof typeof BRAND_PICTURES

/** Anyone may ask, so each picture is drawn once for a look, however many do. */
const drawn = new Map<Name, { version: string; bytes: Promise<Buffer> }>()

const isName = (name: unknown): name is Name => Object.hasOwn(BRAND_PICTURES, String(name))

export function pictureAddress(name: Name, version: string): string {
  return `/api/brand-pictures/${name}?v=${version}`
}

export async function sendPicture(req: PayloadRequest): Promise<Response> {
  const name = req.routeParams?.name
  if (!isName(name)) throw new Refusal(404, 'Not found')
  const look = await readLook(req)
  const { version } = look
  const headers = {
    'content-type': String(lookup(name)),
    'cache-control': req.query.v === version ? 'public, max-age=31536000, immutable' : 'no-cache',
    etag: `"${version}"`,
  }
  if (req.headers.get('if-none-match')?.includes(version))
    return new Response(null, { status: 304, headers })

  const kept = drawn.get(name)
  const bytes = kept?.version === version ? kept.bytes : BRAND_PICTURES[name](look)
  drawn.set(name, { version, bytes })
  const body = await bytes.catch((error: unknown) => {
    drawn.delete(name)
    throw error
  })
  return new Response(new Uint8Array(body), { headers })
}
