import type { PayloadRequest } from 'payload'
import { MAIL_NOT_SENT } from '../../../domain/files/uploads.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { songTrack } from '../../making/songs/describe-song.ts'
import { readFileTrouble } from '../../platform/file-checks/read-file-trouble.ts'
import type { TicketPart } from './ticket-part.ts'
import { soundRows } from './ticket-sound.ts'
import { timingRows } from './ticket-timing.ts'

const MAIL_STATES = {
  queued: 'Being sent',
  retrying: 'Not sent yet; the shop keeps trying',
  failed: 'Could not be sent',
  sent: 'Sent',
  digest: 'Gathered for a digest',
  withheld: 'Held back',
}

export async function songPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const id = idOf(order.song)
  if (!id) return {}
  const song = await req.payload.findByID({ collection: 'songs', id, depth: 0, req })
  const {
    docs: [mail],
  } = await req.payload.find({
    collection: 'mails',
    where: { order: { equals: order.id }, kind: { equals: 'song-ready' } },
    sort: '-createdAt',
    limit: 1,
    depth: 0,
    pagination: false,
    req,
  })
  const download = `/api/orders/${order.id}/download`
  const resend = {
    label: 'Resend "song ready" mail',
    path: '/api/notify-song-ready',
    body: { orderId: order.id },
    forSupport: true,
    done: 'The mail is on its way',
  }
  const missing = ((await readFileTrouble(req))?.missing ?? []).filter(({ href }) =>
    href.endsWith(order.id),
  )
  return {
    warnings: [
      ...missing.map(({ what, remedy }) => `${what} is missing from the shop’s storage. ${remedy}`),
      ...(mail?.status === 'retrying' || mail?.status === 'failed' ? [MAIL_NOT_SENT] : []),
    ],
    warnsSupport: missing.length === 0,
    settling: mail?.status === 'queued' || mail?.status === 'retrying',
    sections: [
      {
        title: 'Song',
        wide: true,
        track: songTrack(song),
        rows: [
          { label: 'Title', text: song.title },
          { label: 'As uploaded', text: song.originalName, link: `${download}?format=original` },
          ...soundRows(song),
          { label: 'Mail to the customer', text: mail && MAIL_STATES[mail.status] },
          {
            label: 'First download',
            time: order.downloadedAt,
            text: order.downloadedAt ? null : 'Not yet',
          },
          ...timingRows(order, song),
        ],
      },
    ],
    actions: isDelivered(order) && order.user ? [resend] : [],
  }
}
