import { accountsFeature } from './features/accounts/feature.ts'
import { artistsFeature } from './features/artists/feature.ts'
import { auditFeature } from './features/audit/feature.ts'
import { brandFeature } from './features/brand/feature.ts'
import { briefFeature } from './features/brief/feature.ts'
import { builderFeature } from './features/builder/feature.ts'
import { catalogueFeature } from './features/catalogue/feature.ts'
import { checkoutFeature } from './features/checkout/feature.ts'
import { contactFeature } from './features/contact/feature.ts'
import { conversationFeature } from './features/conversation/feature.ts'
import { copyFeature } from './features/copy/feature.ts'
import { deadlinesFeature } from './features/deadlines/feature.ts'
import { draftsFeature } from './features/drafts/feature.ts'
import { earningsFeature } from './features/earnings/feature.ts'
import { faqsFeature } from './features/faqs/feature.ts'
import { fraudFeature } from './features/fraud/feature.ts'
import { giftsFeature } from './features/gifts/feature.ts'
import { keepsakesFeature } from './features/keepsakes/feature.ts'
import { loginFeature } from './features/login/feature.ts'
import { mailFeature } from './features/mail/feature.ts'
import { memoriesFeature } from './features/memories/feature.ts'
import { mfaFeature } from './features/mfa/feature.ts'
import { morningFeature } from './features/morning/feature.ts'
import { myOrdersFeature } from './features/my-orders/feature.ts'
import { offersFeature } from './features/offers/feature.ts'
import { orderDeskFeature } from './features/order-desk/feature.ts'
import { ordersFeature } from './features/orders/feature.ts'
import { pagesFeature } from './features/pages/feature.ts'
import { parcelsFeature } from './features/parcels/feature.ts'
import { photosFeature } from './features/photos/feature.ts'
import { privacyFeature } from './features/privacy/feature.ts'
import { publishingFeature } from './features/publishing/feature.ts'
import { reviewsFeature } from './features/reviews/feature.ts'
import { revisionsFeature } from './features/revisions/feature.ts'
import { samplesFeature } from './features/samples/feature.ts'
import { securityFeature } from './features/security/feature.ts'
import { shopSettingsFeature } from './features/shop-settings/feature.ts'
import { songSamplesFeature } from './features/song-samples/feature.ts'
import { songsFeature } from './features/songs/feature.ts'
import { studioFeature } from './features/studio/feature.ts'
import { uploadsFeature } from './features/uploads/feature.ts'
import type { Feature } from './http/feature.ts'
import { rateLimits } from './http/rate-limit.ts'
import { securityEvents } from './http/security-events.ts'

/** The order is that of the CMS menu, and of starter content. */
export const features: Feature[] = [
  ordersFeature,
  orderDeskFeature,
  songsFeature,
  offersFeature,
  earningsFeature,
  studioFeature,
  draftsFeature,
  briefFeature,
  memoriesFeature,
  builderFeature,
  myOrdersFeature,
  giftsFeature,
  keepsakesFeature,
  songSamplesFeature,
  conversationFeature,
  revisionsFeature,
  parcelsFeature,
  deadlinesFeature,
  morningFeature,

  reviewsFeature,
  contactFeature,

  artistsFeature,
  samplesFeature,
  photosFeature,

  catalogueFeature,
  brandFeature,
  shopSettingsFeature,

  // Their starter copy refers to the catalogue above.
  pagesFeature,
  faqsFeature,
  copyFeature,
  publishingFeature,

  accountsFeature,
  loginFeature,
  mfaFeature,
  privacyFeature,

  checkoutFeature,
  mailFeature,
  auditFeature,
  fraudFeature,
  securityFeature,
  uploadsFeature,

  { tables: { rate_limits: rateLimits, security_events: securityEvents } },
]
