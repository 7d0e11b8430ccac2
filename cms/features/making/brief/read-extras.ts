import { and, desc, eq, gte } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { correctionWindow } from '../../../domain/brief/brief-correction.ts'
import type { BriefExtras } from '../../../domain/brief/brief-extras.ts'
import type { Order } from '../../../payload-types.ts'
import { findRecording, recordingTrack } from '../../accounts/name-recordings/recording-store.ts'
import { isWithCaller } from '../../orders/record/order-access.ts'
import { memoriesOf } from '../memories/memory-store.ts'
import { currentOffer } from '../offers/offer-store.ts'
import { briefCorrections } from './corrections-table.ts'
import { moodsFor } from './order-moods.ts'

export async function readExtras(req: PayloadRequest, order: Order): Promise<BriefExtras> {
  const recording = await findRecording(req, order.wishes?.recordingId)
  // Words that the customer took out before this artist's time are not for them.
  const offer = isWithCaller(req, order) ? await currentOffer(req, order) : undefined
  const inTheirTime = offer && gte(briefCorrections.createdAt, new Date(offer.createdAt))
  const corrections = await database(req)
    .select()
    .from(briefCorrections)
    .where(and(eq(briefCorrections.orderId, order.id), inTheirTime))
    .orderBy(desc(briefCorrections.createdAt))
  return {
    wishes: order.wishes ?? null,
    moods: await moodsFor(req, order),
    // The query tells a player that a corrected recording is another file.
    recording:
      recording &&
      recordingTrack(recording, `/api/orders/${order.id}/name-recording?take=${recording.id}`),
    memories: (await memoriesOf(req, order)).filter(({ chosen }) => chosen),
    corrections: corrections.map(({ id, changes, createdAt }) => ({
      id,
      changes,
      createdAt: createdAt.toISOString(),
    })),
    window: correctionWindow(order, new Date()),
  }
}
