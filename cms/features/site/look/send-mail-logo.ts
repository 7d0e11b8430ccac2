import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { SIGNATURE_SIZE } from '../../platform/brand/signature.ts'
import { sendStoredFile } from '../../platform/uploads/serve-stored-file.ts'
import { drawStandIn } from './draw-pictures.ts'
import { readLook } from './read-look.ts'

const side = (most: number): z.ZodMiniType<number> =>
  z.coerce.number().check(z.multipleOf(1), z.gte(1), z.lte(most))

/** The space that the mail leaves for its logo. */
export const frameSchema = z.object({
  width: side(SIGNATURE_SIZE.width),
  height: side(SIGNATURE_SIZE.height),
})

/** A mail outlasts its logo's file. Once that is gone, today's logo takes its place, unstretched. */
export async function sendMailLogo(
  req: PayloadRequest,
  frame: z.infer<typeof frameSchema>,
): Promise<Response> {
  const filename = String(req.routeParams?.name)
  const where = { filename: { equals: filename } }
  if ((await req.payload.count({ collection: 'logos', where, req })).totalDocs > 0)
    return sendStoredFile(req, { collection: 'logos', filename }, { isPublic: true })
  const picture = await drawStandIn(await readLook(req), frame)
  const headers = { 'content-type': 'image/png', 'cache-control': 'public, max-age=86400' }
  return new Response(new Uint8Array(picture), { headers })
}
