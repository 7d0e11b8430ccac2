import * as z from 'zod/mini'
import { admins, adminsAndArtists, loggedIn } from '../../../access/rules.ts'
import { withoutTimes } from '../../../domain/making/lrc.ts'
import { changesSchema, lyricsStanding, lyricsText } from '../../../domain/making/lyrics.ts'
import { NOTE_MAX } from '../../../domain/making/song-states.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Order } from '../../../payload-types.ts'
import { approveLyrics, askForLyricChanges } from '../answer-lyrics.ts'
import { sendLyrics } from '../send-lyrics.ts'
import { waiveLyrics } from '../waive-lyrics.ts'

const rateLimit = { name: 'lyrics', max: 60, minutes: 10 }

const ticked = z.nullish(
  z.union([z.array(z.string()), z.literal('all')], 'Please tick items of the brief'),
)

/** The customer reads words, even if the artist pasted LRC. */
const wordsAlone = z.pipe(
  z.pipe(z.string('Lyrics are required'), z.transform(withoutTimes)),
  lyricsText,
)

function respond(order: Order): object {
  return { success: true, status: order.status, lyricsFirst: lyricsStanding(order, Date.now()) }
}

/** Lyrics that the customer reads before the song is recorded. */
export const lyricsRoutes = [
  endpoint({
    method: 'post',
    path: '/orders/:id/lyrics',
    access: adminsAndArtists,
    rateLimit,
    body: z.object({ text: wordsAlone, ticked, seen: seenSchema }),
    handle: async ({ req, body }) => respond(await sendLyrics(req, routeId(req), body)),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/lyrics/approve',
    access: loggedIn,
    rateLimit,
    body: z.object({ seen: seenSchema }),
    handle: async ({ req, body }) => respond(await approveLyrics(req, routeId(req), body.seen)),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/lyrics/changes',
    access: loggedIn,
    rateLimit,
    body: z.extend(changesSchema, { seen: seenSchema }),
    handle: async ({ req, body }) => respond(await askForLyricChanges(req, routeId(req), body)),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/lyrics/waive',
    access: admins,
    body: z.object({
      reason: labelledText('Reason', NOTE_MAX, 'Please give a reason'),
      seen: seenSchema,
    }),
    handle: async ({ req, body }) => respond(await waiveLyrics(req, routeId(req), body)),
  }),
]
