import type { Feature } from '../../http/feature.ts'
import { expireOffer } from './decline.ts'
import { closeOrdersOfAccount } from './delete-account.ts'
import { closeEditedCheckout } from './edit-draft.ts'
import { matchAgainJobs } from './match-again.ts'
import { receiveFile } from './receive-file.ts'
import { refundLateRush } from './refund-late-rush.ts'
import { additionRoutes } from './routes/addition-routes.ts'
import { artistRoutes } from './routes/artist-routes.ts'
import { changeRoutes } from './routes/change-routes.ts'
import { draftRoutes } from './routes/draft-routes.ts'
import { lyricsRoutes } from './routes/lyrics-routes.ts'
import { paymentRoutes } from './routes/payment-routes.ts'
import { refundRoutes } from './routes/refund-routes.ts'
import { songRoutes } from './routes/song-routes.ts'
import { closeOutdatedCheckouts } from './stripe/close-outdated-checkouts.ts'
import { reconcileJob } from './stripe/reconcile.ts'
import { syncWithStripeJob } from './stripe/sync-with-stripe.ts'
import { watchLyrics } from './watch-lyrics.ts'

/** What sets off the files of this folder: people, Stripe, an upload, the clock, a deleted account. */
export const lifecycleFeature: Feature = {
  endpoints: [
    ...draftRoutes,
    ...paymentRoutes,
    ...refundRoutes,
    ...artistRoutes,
    ...lyricsRoutes,
    ...songRoutes,
    ...changeRoutes,
    ...additionRoutes,
  ],
  hooks: { songs: { afterChange: [receiveFile] } },
  jobs: [
    closeEditedCheckout,
    closeOutdatedCheckouts,
    expireOffer,
    ...matchAgainJobs,
    refundLateRush,
    watchLyrics,
    syncWithStripeJob,
    reconcileJob,
  ],
  personalData: { checkErasable: closeOrdersOfAccount },
}
