import type { PayloadRequest } from 'payload'

/** Whether a customer may choose this artist now. */
export async function isOrderable(req: PayloadRequest, id: string): Promise<boolean> {
  const artist = await req.payload.findByID({
    collection: 'artists',
    id,
    depth: 0,
    disableErrors: true,
    req,
  })
  return Boolean(artist?.availability)
}
