import { draftsFeature } from './features/accounts/drafts/feature.ts'
import { loginFeature } from './features/accounts/login/feature.ts'
import { mfaFeature } from './features/accounts/mfa/feature.ts'
import { nameRecordingsFeature } from './features/accounts/name-recordings/feature.ts'
import { privacyFeature } from './features/accounts/privacy/feature.ts'
import { accountsFeature } from './features/accounts/users/feature.ts'
import { journalFeature } from './features/desks/journal/feature.ts'
import { customersFeature } from './features/desks/customers/feature.ts'
import { mailPreviewsFeature } from './features/desks/mail-previews/feature.ts'
import { morningFeature } from './features/desks/morning/feature.ts'
import { myOrdersFeature } from './features/desks/my-orders/feature.ts'
import { openingFeature } from './features/desks/opening/feature.ts'
import { orderDeskFeature } from './features/desks/order-desk/feature.ts'
import { securityFeature } from './features/desks/security/feature.ts'
import { statementsFeature } from './features/desks/statements/feature.ts'
import { studioFeature } from './features/desks/studio/feature.ts'
import { visitsFeature } from './features/desks/visits/feature.ts'
import { downloadsFeature } from './features/giving/downloads/feature.ts'
import { followUpsFeature } from './features/giving/follow-ups/feature.ts'
import { giftsFeature } from './features/giving/gifts/feature.ts'
import { keepsakesFeature } from './features/giving/keepsakes/feature.ts'
import { reviewsFeature } from './features/giving/reviews/feature.ts'
import { songSamplesFeature } from './features/giving/song-samples/feature.ts'
import { lifecycleFeature } from './features/lifecycle/feature.ts'
import { briefFeature } from './features/making/brief/feature.ts'
import { conversationFeature } from './features/making/conversation/feature.ts'
import { deadlinesFeature } from './features/making/deadlines/feature.ts'
import { earningsFeature } from './features/making/earnings/feature.ts'
import { lyricsFeature } from './features/making/lyrics/feature.ts'
import { memoriesFeature } from './features/making/memories/feature.ts'
import { datesFeature } from './features/making/dates/feature.ts'
import { offersFeature } from './features/making/offers/feature.ts'
import { parcelsFeature } from './features/making/parcels/feature.ts'
import { payoutsFeature } from './features/making/payouts/feature.ts'
import { revisionsFeature } from './features/making/revisions/feature.ts'
import { songsFeature } from './features/making/songs/feature.ts'
import { ordersFeature } from './features/orders/record/feature.ts'
import { checkoutFeature } from './features/payments/checkout/feature.ts'
import { discountsFeature } from './features/payments/discounts/feature.ts'
import { taxFeature } from './features/payments/tax/feature.ts'
import { disputesFeature } from './features/payments/disputes/feature.ts'
import { fraudFeature } from './features/payments/fraud/feature.ts'
import { paymentProblemsFeature } from './features/payments/problems/feature.ts'
import { refundsFeature } from './features/payments/refunds/feature.ts'
import { stripeEventsFeature } from './features/payments/stripe-events/feature.ts'
import { auditFeature } from './features/platform/audit/feature.ts'
import { brandFeature } from './features/platform/brand/feature.ts'
import { downtimeFeature } from './features/platform/downtime/feature.ts'
import { fileChecksFeature } from './features/platform/file-checks/feature.ts'
import { legalDetailsFeature } from './features/platform/legal-details/feature.ts'
import { mailFeature } from './features/platform/mail/feature.ts'
import { mailWordingFeature } from './features/platform/mail-wording/feature.ts'
import { publishingFeature } from './features/platform/publishing/feature.ts'
import { schedulingFeature } from './features/platform/scheduling/feature.ts'
import { securityLogFeature } from './features/platform/security-log/feature.ts'
import { shopSettingsFeature } from './features/platform/shop-settings/feature.ts'
import { uploadsFeature } from './features/platform/uploads/feature.ts'
import { addressesFeature } from './features/site/addresses/feature.ts'
import { applicationsFeature } from './features/site/applications/feature.ts'
import { artistTermsFeature } from './features/site/artist-terms/feature.ts'
import { artistsFeature } from './features/site/artists/feature.ts'
import { builderFeature } from './features/site/builder/feature.ts'
import { catalogueFeature } from './features/site/catalogue/feature.ts'
import { contactFeature } from './features/site/contact/feature.ts'
import { copyFeature } from './features/site/copy/feature.ts'
import { countingFeature } from './features/site/counting/feature.ts'
import { faqsFeature } from './features/site/faqs/feature.ts'
import { figuresFeature } from './features/site/figures/feature.ts'
import { lookFeature } from './features/site/look/feature.ts'
import { menusFeature } from './features/site/menus/feature.ts'
import { outlookFeature } from './features/site/outlook/feature.ts'
import { pagesFeature } from './features/site/pages/feature.ts'
import { photosFeature } from './features/site/photos/feature.ts'
import { samplesFeature } from './features/site/samples/feature.ts'
import { songOptionsFeature } from './features/site/song-options/feature.ts'
import { videosFeature } from './features/site/videos/feature.ts'
import type { Feature } from './http/feature.ts'

/** The order is that of the CMS menu, and of starter content. For the imports, see `eslint.config.js`. */
export const features: Feature[] = [
  ordersFeature,
  lifecycleFeature,
  orderDeskFeature,
  customersFeature,
  songsFeature,
  datesFeature,
  offersFeature,
  earningsFeature,
  payoutsFeature,
  journalFeature,
  statementsFeature,
  studioFeature,
  draftsFeature,
  nameRecordingsFeature,
  briefFeature,
  memoriesFeature,
  builderFeature,
  myOrdersFeature,
  downloadsFeature,
  giftsFeature,
  keepsakesFeature,
  songSamplesFeature,
  followUpsFeature,
  conversationFeature,
  lyricsFeature,
  revisionsFeature,
  parcelsFeature,
  deadlinesFeature,
  morningFeature,
  visitsFeature,
  openingFeature,

  reviewsFeature,
  contactFeature,

  songOptionsFeature,
  artistsFeature,
  samplesFeature,
  photosFeature,
  videosFeature,
  applicationsFeature,

  catalogueFeature,
  discountsFeature,
  taxFeature,
  brandFeature,
  lookFeature,
  mailWordingFeature,
  mailPreviewsFeature,
  figuresFeature,
  outlookFeature,
  shopSettingsFeature,
  legalDetailsFeature,
  countingFeature,

  // Their starter copy refers to the catalogue above.
  pagesFeature,
  artistTermsFeature,
  faqsFeature,
  addressesFeature,
  menusFeature,
  copyFeature,
  publishingFeature,
  schedulingFeature,

  accountsFeature,
  loginFeature,
  mfaFeature,
  privacyFeature,

  checkoutFeature,
  refundsFeature,
  disputesFeature,
  paymentProblemsFeature,
  stripeEventsFeature,
  mailFeature,
  auditFeature,
  fraudFeature,
  securityFeature,
  uploadsFeature,
  downtimeFeature,
  fileChecksFeature,

  securityLogFeature,
]
