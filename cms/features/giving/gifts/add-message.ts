import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { SPOKEN_MESSAGE } from '../../../domain/giving/spoken-message.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { parseInput } from '../../../http/endpoint.ts'
import { prepareRecording } from '../../accounts/name-recordings/prepare-recording.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import type { Upload } from '../../platform/uploads/upload-endpoints.ts'
import { removeMessage } from './message-store.ts'
import { readSharing } from './read-sharing.ts'
import { refuseStaleSharing } from './refuse-stale-sharing.ts'
import { requireShareable } from './share-gift.ts'

const messageForm = z.object({ order: z.guid('Order not found'), seen: seenSchema })

/** Takes the place of the order's earlier message, if it has one. */
export async function addGiftMessage(
  outer: PayloadRequest,
  { file, data, scratch }: Upload,
): Promise<{ id: string }> {
  const { order: orderId, seen } = parseInput(messageForm, data)
  requireShareable(outer, await readOrder(outer, orderId))
  const { mp3, seconds, peaks } = await prepareRecording(file.path, scratch, SPOKEN_MESSAGE)
  const collection = 'gift-messages'

  return saveWithFiles(outer, [{ collection, file: mp3 }], (saving) =>
    withLockedOrder(saving, orderId, async (req, order) => {
      requireShareable(req, order)
      if (seen) refuseStaleSharing(await readSharing(req, order), seen, {})
      await removeMessage(req, order)
      if (admins({ req }))
        await recordAudit(req, 'order.share', `Spoken message changed: order ${order.number}`)
      const { id } = await req.payload.create({
        collection,
        data: { order: order.id, seconds, peaks },
        file: mp3,
        depth: 0,
        req,
      })
      return { id }
    }),
  )
}
