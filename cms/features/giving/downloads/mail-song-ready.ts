import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types.ts'
import { songReadyMail } from '../../making/songs/song-ready-mail.ts'
import { versionsOf } from '../../making/songs/song-store.ts'
import { mailCustomer } from '../../orders/notices/mail-customer.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { creditFor } from '../credits/credit.ts'

/** Gives the mail's id, or null if there is no song or nobody to tell. */
export async function mailSongReady(
  req: PayloadRequest,
  order: Order,
  { replaces = false } = {},
): Promise<string | null> {
  const versions = await versionsOf(req, order)
  const song = versions.find(({ id }) => id === order.song)
  if (!song) return null
  // As on the certificate, a song that no artist made is the shop's own.
  const { name: artist } = (await creditFor(req, order, song)) ?? (await readBrand(req))
  const delivery = { song, artist, version: versions.length, replaces }
  return mailCustomer(req, order, songReadyMail(order, delivery))
}
