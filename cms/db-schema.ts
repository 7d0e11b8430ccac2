// Written by `npm run shop -- generate` from the collections and globals. Do not edit it.
import { isoNow, isoTimestamp } from './adapters/iso-timestamp.ts'
import { pgTable, index, uniqueIndex, foreignKey, uuid, varchar, boolean, jsonb, numeric, timestamp, type AnyPgColumn, serial, integer, pgEnum } from '@payloadcms/db-postgres/drizzle/pg-core'
import { sql, relations } from '@payloadcms/db-postgres/drizzle'
export const enum_orders_status = pgEnum('enum_orders_status', ['pending', 'paid', 'in_progress', 'completed', 'cancelled'])
export const enum_orders_dispute = pgEnum('enum_orders_dispute', ['open', 'won', 'lost'])
export const enum_orders_lyrics_state = pgEnum('enum_orders_lyrics_state', ['with_customer', 'changes_asked', 'approved', 'waived'])
export const enum_order_events_actor = pgEnum('enum_order_events_actor', ['customer', 'artist', 'admin', 'shop'])
export const enum_songs_kind = pgEnum('enum_songs_kind', ['song', 'instrumental'])
export const enum_songs_ai_use = pgEnum('enum_songs_ai_use', ['none', 'assisted', 'generated'])
export const enum_songs_state = pgEnum('enum_songs_state', ['waiting', 'sent_back', 'delivered', 'replaced', 'withdrawn'])
export const enum_offers_origin = pgEnum('enum_offers_origin', ['chosen', 'matched', 'assigned'])
export const enum_offers_state = pgEnum('enum_offers_state', ['open', 'accepted', 'declined', 'expired', 'handed_back', 'withdrawn'])
export const enum_earnings_kind = pgEnum('enum_earnings_kind', ['share', 'adjustment', 'payout', 'void', 'withdrawal', 'addition', 'tip'])
export const enum_reviews_status = pgEnum('enum_reviews_status', ['waiting', 'approved', 'rejected'])
export const enum_contact_messages_subject = pgEnum('enum_contact_messages_subject', ['billing', 'order_status', 'general_request', 'refund', 'other'])
export const enum_occasions_tint = pgEnum('enum_occasions_tint', ['blush', 'rose', 'apricot', 'honey', 'sage', 'sea', 'sky', 'sand'])
export const enum_occasions_art = pgEnum('enum_occasions_art', ['rings', 'ribbons', 'sunsets', 'candles', 'flowers', 'arches', 'patterns', 'hills'])
export const enum_occasions_season_from_month = pgEnum('enum_occasions_season_from_month', ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12'])
export const enum_occasions_season_to_month = pgEnum('enum_occasions_season_to_month', ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12'])
export const enum_occasions_status = pgEnum('enum_occasions_status', ['draft', 'published'])
export const enum__occasions_v_version_tint = pgEnum('enum__occasions_v_version_tint', ['blush', 'rose', 'apricot', 'honey', 'sage', 'sea', 'sky', 'sand'])
export const enum__occasions_v_version_art = pgEnum('enum__occasions_v_version_art', ['rings', 'ribbons', 'sunsets', 'candles', 'flowers', 'arches', 'patterns', 'hills'])
export const enum__occasions_v_version_season_from_month = pgEnum('enum__occasions_v_version_season_from_month', ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12'])
export const enum__occasions_v_version_season_to_month = pgEnum('enum__occasions_v_version_season_to_month', ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12'])
export const enum__occasions_v_version_status = pgEnum('enum__occasions_v_version_status', ['draft', 'published'])
export const enum_genres_status = pgEnum('enum_genres_status', ['draft', 'published'])
export const enum__genres_v_version_status = pgEnum('enum__genres_v_version_status', ['draft', 'published'])
export const enum_moods_status = pgEnum('enum_moods_status', ['draft', 'published'])
export const enum__moods_v_version_status = pgEnum('enum__moods_v_version_status', ['draft', 'published'])
export const enum_artists_status = pgEnum('enum_artists_status', ['draft', 'published'])
export const enum__artists_v_version_status = pgEnum('enum__artists_v_version_status', ['draft', 'published'])
export const enum_artist_applications_status = pgEnum('enum_artist_applications_status', ['waiting', 'approved', 'declined'])
export const enum_add_ons_kind = pgEnum('enum_add_ons_kind', ['simple', 'rush', 'extra-verse', 'instrumental', 'print'])
export const enum_logos_tone = pgEnum('enum_logos_tone', ['any', 'dark', 'mixed', 'light'])
export const enum_pages_status = pgEnum('enum_pages_status', ['draft', 'published'])
export const enum__pages_v_version_status = pgEnum('enum__pages_v_version_status', ['draft', 'published'])
export const enum_posts_status = pgEnum('enum_posts_status', ['draft', 'published'])
export const enum__posts_v_version_status = pgEnum('enum__posts_v_version_status', ['draft', 'published'])
export const enum_occasion_pages_status = pgEnum('enum_occasion_pages_status', ['draft', 'published'])
export const enum__occasion_pages_v_version_status = pgEnum('enum__occasion_pages_v_version_status', ['draft', 'published'])
export const enum_legal_pages_slug = pgEnum('enum_legal_pages_slug', ['terms', 'privacy', 'refunds'])
export const enum_legal_pages_status = pgEnum('enum_legal_pages_status', ['draft', 'published'])
export const enum__legal_pages_v_version_slug = pgEnum('enum__legal_pages_v_version_slug', ['terms', 'privacy', 'refunds'])
export const enum__legal_pages_v_version_status = pgEnum('enum__legal_pages_v_version_status', ['draft', 'published'])
export const enum_faqs_status = pgEnum('enum_faqs_status', ['draft', 'published'])
export const enum__faqs_v_version_status = pgEnum('enum__faqs_v_version_status', ['draft', 'published'])
export const enum_redirects_to_type = pgEnum('enum_redirects_to_type', ['reference', 'custom'])
export const enum_users_role = pgEnum('enum_users_role', ['customer', 'artist', 'editor', 'support', 'admin'])
export const enum_checkouts_status = pgEnum('enum_checkouts_status', ['open', 'closed', 'paid', 'surplus'])
export const enum_checkouts_kind = pgEnum('enum_checkouts_kind', ['order', 'addition', 'tip'])
export const enum_refunds_status = pgEnum('enum_refunds_status', ['requested', 'pending', 'succeeded', 'failed', 'unneeded'])
export const enum_refunds_origin = pgEnum('enum_refunds_origin', ['admin', 'shop', 'surcharge', 'cancellation', 'surplus', 'stripe', 'other'])
export const enum_disputes_outcome = pgEnum('enum_disputes_outcome', ['open', 'won', 'lost'])
export const enum_mails_status = pgEnum('enum_mails_status', ['queued', 'retrying', 'sent', 'failed', 'digest', 'withheld'])
export const enum_terms_of_sale_shipping_countries = pgEnum('enum_terms_of_sale_shipping_countries', ['US', 'AE', 'AR', 'AT', 'AU', 'BE', 'BG', 'BR', 'CA', 'CH', 'CL', 'CO', 'CY', 'CZ', 'DE', 'DK', 'EE', 'ES', 'FI', 'FR', 'GB', 'GR', 'HK', 'HR', 'HU', 'IE', 'IL', 'IN', 'IS', 'IT', 'JP', 'KR', 'LT', 'LU', 'LV', 'MT', 'MX', 'MY', 'NL', 'NO', 'NZ', 'PH', 'PL', 'PR', 'PT', 'RO', 'SE', 'SG', 'SI', 'SK', 'TH', 'TW', 'ZA'])
export const enum_terms_of_sale_rights = pgEnum('enum_terms_of_sale_rights', ['personal', 'commercial'])
export const enum_tax_settings_mode = pgEnum('enum_tax_settings_mode', ['off', 'included', 'added'])
export const enum_brand_name_beside_logo = pgEnum('enum_brand_name_beside_logo', ['auto', 'always', 'never'])
export const enum_shop_settings_currency = pgEnum('enum_shop_settings_currency', ['usd', 'eur', 'gbp', 'cad', 'aud', 'nzd', 'chf'])
export const enum_home_page_status = pgEnum('enum_home_page_status', ['draft', 'published'])
export const enum__home_page_v_version_status = pgEnum('enum__home_page_v_version_status', ['draft', 'published'])
export const enum_how_it_works_page_status = pgEnum('enum_how_it_works_page_status', ['draft', 'published'])
export const enum__how_it_works_page_v_version_status = pgEnum('enum__how_it_works_page_v_version_status', ['draft', 'published'])
export const enum_join_page_status = pgEnum('enum_join_page_status', ['draft', 'published'])
export const enum__join_page_v_version_status = pgEnum('enum__join_page_v_version_status', ['draft', 'published'])
export const enum_artist_terms_status = pgEnum('enum_artist_terms_status', ['draft', 'published'])
export const enum__artist_terms_v_version_status = pgEnum('enum__artist_terms_v_version_status', ['draft', 'published'])
export const enum_menus_header_to = pgEnum('enum_menus_header_to', ['page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create', 'join'])
export const enum_menus_footer_links_to = pgEnum('enum_menus_footer_links_to', ['page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create', 'join'])
export const enum_banner_to = pgEnum('enum_banner_to', ['page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create', 'join'])

export const orders = pgTable('orders', {
  id: uuid('id').defaultRandom().primaryKey(),
  number: varchar('number').notNull(),
  status: enum_orders_status('status').notNull(),
  user: uuid('user_id').references(() => users.id, {
      onDelete: 'set null'
  }),
  artist: uuid('artist_id').references(() => artists.id, {
      onDelete: 'set null'
  }),
  recipientName: varchar('recipient_name').notNull(),
  occasion: varchar('occasion').notNull(),
  occasionName: varchar('occasion_name'),
  genre: varchar('genre').notNull(),
  language: varchar('language'),
  story: varchar('story').notNull(),
  keyMoments: varchar('key_moments'),
  surprise: boolean('surprise').default(false),
  wishes: jsonb('wishes'),
  package: varchar('package').notNull(),
  theme: jsonb('theme').notNull(),
  genreName: varchar('genre_name').notNull(),
  moodName: varchar('mood_name'),
  addOns: jsonb('add_ons').notNull(),
  lines: jsonb('lines').notNull(),
  terms: jsonb('terms').notNull(),
  totalPrice: numeric('total_price', {mode: 'number'}).notNull().default(0),
  currency: varchar('currency').notNull().default("usd"),
  appliedDiscount: jsonb('applied_discount'),
  source: jsonb('source'),
  draftId: varchar('draft_id'),
  choicesHash: varchar('choices_hash'),
  amountPaid: numeric('amount_paid', {mode: 'number'}).notNull().default(0),
  amountRefunded: numeric('amount_refunded', {mode: 'number'}).notNull().default(0),
  amountLost: numeric('amount_lost', {mode: 'number'}).notNull().default(0),
  amountDiscounted: numeric('amount_discounted', {mode: 'number'}).notNull().default(0),
  amountTax: numeric('amount_tax', {mode: 'number'}).notNull().default(0),
  taxReturned: numeric('tax_returned', {mode: 'number'}).notNull().default(0),
  amountTipped: numeric('amount_tipped', {mode: 'number'}).notNull().default(0),
  amountOwed: numeric('amount_owed', {mode: 'number'}).notNull().default(0),
  paidAt: isoTimestamp('paid_at'),
  paymentCard: varchar('payment_card'),
  promotionCode: varchar('promotion_code'),
  dispute: enum_orders_dispute('dispute'),
  shippingAddress: jsonb('shipping_address'),
  neededBy: varchar('needed_by'),
  noHurry: boolean('no_hurry'),
  timeZone: varchar('time_zone'),
  promisedAt: isoTimestamp('promised_at'),
  timedFrom: isoTimestamp('timed_from'),
  revisionsThrough: varchar('revisions_through'),
  parcelAddedAt: isoTimestamp('parcel_added_at'),
  earlierParcels: jsonb('earlier_parcels'),
  dueAt: isoTimestamp('due_at'),
  deliveredAt: isoTimestamp('delivered_at'),
  downloadedAt: isoTimestamp('downloaded_at'),
  cancelledAt: isoTimestamp('cancelled_at'),
  sampleConsentAt: isoTimestamp('sample_consent_at'),
  song: uuid('song_id').references((): AnyPgColumn => songs.id, {
      onDelete: 'set null'
  }),
  acceptedAt: isoTimestamp('accepted_at'),
  madeByShop: boolean('made_by_shop').notNull().default(false),
  artistShare: numeric('artist_share', {mode: 'number'}),
  usualShare: numeric('usual_share', {mode: 'number'}),
  surchargeReturned: boolean('surcharge_returned'),
  freeCancelUntil: isoTimestamp('free_cancel_until'),
  heldArtist: varchar('held_artist'),
  heldUntil: isoTimestamp('held_until'),
  instrumental: uuid('instrumental_id').references((): AnyPgColumn => songs.id, {
      onDelete: 'set null'
  }),
  approveLyrics: boolean('approve_lyrics').default(false),
  lyricsState: enum_orders_lyrics_state('lyrics_state'),
  lyricsSentAt: isoTimestamp('lyrics_sent_at'),
  lyricsSecondsUsed: numeric('lyrics_seconds_used', {mode: 'number'}),
  fictional: boolean('fictional').default(false),
  notes: varchar('notes'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    uniqueIndex('orders_number_idx').on(columns.number), index('orders_status_idx').on(columns.status), index('orders_user_idx').on(columns.user), index('orders_artist_idx').on(columns.artist), index('orders_draft_id_idx').on(columns.draftId), index('orders_paid_at_idx').on(columns.paidAt), index('orders_due_at_idx').on(columns.dueAt), index('orders_song_idx').on(columns.song), index('orders_instrumental_idx').on(columns.instrumental), index('orders_updated_at_idx').on(columns.updatedAt), index('orders_created_at_idx').on(columns.createdAt),
]
)


export const order_events = pgTable('order_events', {
  id: uuid('id').defaultRandom().primaryKey(),
  order: uuid('order_id').notNull().references(() => orders.id, {
      onDelete: 'set null'
  }),
  sequence: numeric('sequence', {mode: 'number'}).notNull(),
  type: varchar('type').notNull(),
  summary: varchar('summary').notNull(),
  actor: enum_order_events_actor('actor').notNull(),
  staffName: varchar('staff_name'),
  note: varchar('note'),
  internal: boolean('internal').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('order_events_order_idx').on(columns.order), index('order_events_updated_at_idx').on(columns.updatedAt), index('order_events_created_at_idx').on(columns.createdAt),
]
)


export const songs = pgTable('songs', {
  id: uuid('id').defaultRandom().primaryKey(),
  order: uuid('order_id').notNull().references((): AnyPgColumn => orders.id, {
      onDelete: 'set null'
  }),
  kind: enum_songs_kind('kind').notNull().default("song"),
  title: varchar('title'),
  lyrics: varchar('lyrics'),
  lines: jsonb('lines'),
  aiUse: enum_songs_ai_use('ai_use'),
  originalName: varchar('original_name'),
  soundNotes: varchar('sound_notes'),
  state: enum_songs_state('state').notNull().default("delivered"),
  artist: uuid('artist_id').references(() => artists.id, {
      onDelete: 'set null'
  }),
  note: varchar('note'),
  deliveredAt: isoTimestamp('delivered_at'),
  mp3: uuid('mp3_id').references(() => song_mp3s.id, {
      onDelete: 'set null'
  }),
  seconds: numeric('seconds', {mode: 'number'}),
  peaks: jsonb('peaks'),
  sound: jsonb('sound'),
  keptDetails: jsonb('kept_details'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
}, (columns) => [
    index('songs_order_idx').on(columns.order), index('songs_state_idx').on(columns.state), index('songs_artist_idx').on(columns.artist), index('songs_mp3_idx').on(columns.mp3), index('songs_updated_at_idx').on(columns.updatedAt), index('songs_created_at_idx').on(columns.createdAt), uniqueIndex('songs_filename_idx').on(columns.filename),
]
)


export const song_mp3s = pgTable('song_mp3s', {
  id: uuid('id').defaultRandom().primaryKey(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
}, (columns) => [
    index('song_mp3s_updated_at_idx').on(columns.updatedAt), index('song_mp3s_created_at_idx').on(columns.createdAt), uniqueIndex('song_mp3s_filename_idx').on(columns.filename),
]
)


export const offers = pgTable('offers', {
  id: uuid('id').defaultRandom().primaryKey(),
  order: uuid('order_id').notNull().references(() => orders.id, {
      onDelete: 'set null'
  }),
  artist: uuid('artist_id').notNull().references(() => artists.id, {
      onDelete: 'set null'
  }),
  origin: enum_offers_origin('origin').notNull(),
  state: enum_offers_state('state').notNull(),
  share: numeric('share', {mode: 'number'}),
  expiresAt: isoTimestamp('expires_at'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('offers_order_idx').on(columns.order), index('offers_artist_idx').on(columns.artist), index('offers_updated_at_idx').on(columns.updatedAt), index('offers_created_at_idx').on(columns.createdAt),
]
)


export const earnings = pgTable('earnings', {
  id: uuid('id').defaultRandom().primaryKey(),
  artist: uuid('artist_id').notNull().references(() => artists.id, {
      onDelete: 'set null'
  }),
  kind: enum_earnings_kind('kind').notNull(),
  amount: numeric('amount', {mode: 'number'}).notNull(),
  currency: varchar('currency').notNull().default("usd"),
  order: uuid('order_id').references(() => orders.id, {
      onDelete: 'set null'
  }),
  checkout: uuid('checkout_id').references(() => checkouts.id, {
      onDelete: 'set null'
  }),
  reference: varchar('reference'),
  requestId: varchar('request_id'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('earnings_artist_idx').on(columns.artist), index('earnings_order_idx').on(columns.order), index('earnings_checkout_idx').on(columns.checkout), uniqueIndex('earnings_request_id_idx').on(columns.requestId), index('earnings_updated_at_idx').on(columns.updatedAt), index('earnings_created_at_idx').on(columns.createdAt),
]
)


export const name_recordings = pgTable('name_recordings', {
  id: uuid('id').defaultRandom().primaryKey(),
  user: uuid('user_id').references(() => users.id, {
      onDelete: 'set null'
  }),
  seconds: numeric('seconds', {mode: 'number'}).notNull(),
  peaks: jsonb('peaks').notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
}, (columns) => [
    index('name_recordings_user_idx').on(columns.user), index('name_recordings_updated_at_idx').on(columns.updatedAt), index('name_recordings_created_at_idx').on(columns.createdAt), uniqueIndex('name_recordings_filename_idx').on(columns.filename),
]
)


export const gift_photos = pgTable('gift_photos', {
  id: uuid('id').defaultRandom().primaryKey(),
  order: uuid('order_id').notNull().references(() => orders.id, {
      onDelete: 'set null'
  }),
  position: numeric('position', {mode: 'number'}).notNull().default(0),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
  focalX: numeric('focal_x', {mode: 'number'}),
  focalY: numeric('focal_y', {mode: 'number'}),
  sizes_small_url: varchar('sizes_small_url'),
  sizes_small_width: numeric('sizes_small_width', {mode: 'number'}),
  sizes_small_height: numeric('sizes_small_height', {mode: 'number'}),
  sizes_small_mimeType: varchar('sizes_small_mime_type'),
  sizes_small_filesize: numeric('sizes_small_filesize', {mode: 'number'}),
  sizes_small_filename: varchar('sizes_small_filename'),
  sizes_phone_url: varchar('sizes_phone_url'),
  sizes_phone_width: numeric('sizes_phone_width', {mode: 'number'}),
  sizes_phone_height: numeric('sizes_phone_height', {mode: 'number'}),
  sizes_phone_mimeType: varchar('sizes_phone_mime_type'),
  sizes_phone_filesize: numeric('sizes_phone_filesize', {mode: 'number'}),
  sizes_phone_filename: varchar('sizes_phone_filename'),
}, (columns) => [
    index('gift_photos_order_idx').on(columns.order), index('gift_photos_updated_at_idx').on(columns.updatedAt), index('gift_photos_created_at_idx').on(columns.createdAt), uniqueIndex('gift_photos_filename_idx').on(columns.filename), index('gift_photos_sizes_small_sizes_small_filename_idx').on(columns.sizes_small_filename), index('gift_photos_sizes_phone_sizes_phone_filename_idx').on(columns.sizes_phone_filename),
]
)


export const gift_messages = pgTable('gift_messages', {
  id: uuid('id').defaultRandom().primaryKey(),
  order: uuid('order_id').notNull().references(() => orders.id, {
      onDelete: 'set null'
  }),
  seconds: numeric('seconds', {mode: 'number'}).notNull(),
  peaks: jsonb('peaks').notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
}, (columns) => [
    uniqueIndex('gift_messages_order_idx').on(columns.order), index('gift_messages_updated_at_idx').on(columns.updatedAt), index('gift_messages_created_at_idx').on(columns.createdAt), uniqueIndex('gift_messages_filename_idx').on(columns.filename),
]
)


export const reviews = pgTable('reviews', {
  id: uuid('id').defaultRandom().primaryKey(),
  customerName: varchar('customer_name').notNull(),
  rating: numeric('rating', {mode: 'number'}).notNull(),
  comment: varchar('comment').notNull(),
  occasion: varchar('occasion').notNull(),
  artist: uuid('artist_id').references(() => artists.id, {
      onDelete: 'set null'
  }),
  status: enum_reviews_status('status').default("waiting"),
  approved: boolean('approved').default(false),
  order: uuid('order_id').references(() => orders.id, {
      onDelete: 'set null'
  }),
  user: uuid('user_id').references(() => users.id, {
      onDelete: 'set null'
  }),
  fictional: boolean('fictional').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('reviews_artist_idx').on(columns.artist), index('reviews_status_idx').on(columns.status), uniqueIndex('reviews_order_idx').on(columns.order), index('reviews_user_idx').on(columns.user), index('reviews_updated_at_idx').on(columns.updatedAt), index('reviews_created_at_idx').on(columns.createdAt),
]
)


export const contact_messages = pgTable('contact_messages', {
  id: uuid('id').defaultRandom().primaryKey(),
  fullName: varchar('full_name').notNull(),
  email: varchar('email').notNull(),
  phone: varchar('phone').notNull(),
  subject: enum_contact_messages_subject('subject').notNull(),
  message: varchar('message').notNull(),
  sender: uuid('sender_id').references(() => users.id, {
      onDelete: 'set null'
  }),
  answered: boolean('answered').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('contact_messages_email_idx').on(columns.email), index('contact_messages_sender_idx').on(columns.sender), index('contact_messages_answered_idx').on(columns.answered), index('contact_messages_updated_at_idx').on(columns.updatedAt), index('contact_messages_created_at_idx').on(columns.createdAt),
]
)


export const occasions = pgTable('occasions', {
  id: uuid('id').defaultRandom().primaryKey(),
  _order: varchar('_order'),
  publishAt: isoTimestamp('publish_at'),
  unpublishAt: isoTimestamp('unpublish_at'),
  name: varchar('name'),
  key: varchar('key'),
  active: boolean('active').default(true),
  quiet: boolean('quiet').default(false),
  yearly: boolean('yearly').default(false),
  landingPage: boolean('landing_page').default(true),
  hint: varchar('hint'),
  tint: enum_occasions_tint('tint'),
  art: enum_occasions_art('art'),
  sleeveTitle: varchar('sleeve_title'),
  dedication: varchar('dedication'),
  plural: varchar('plural'),
  question: varchar('question'),
  moments: varchar('moments'),
  season_fromMonth: enum_occasions_season_from_month('season_from_month'),
  season_fromDay: numeric('season_from_day', {mode: 'number'}),
  season_toMonth: enum_occasions_season_to_month('season_to_month'),
  season_toDay: numeric('season_to_day', {mode: 'number'}),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_occasions_status('_status').default("draft"),
}, (columns) => [
    index('occasions__order_idx').on(columns._order), uniqueIndex('occasions_key_idx').on(columns.key), index('occasions_updated_at_idx').on(columns.updatedAt), index('occasions_created_at_idx').on(columns.createdAt), index('occasions__status_idx').on(columns._status),
]
)


export const occasions_texts = pgTable('occasions_texts', {
  id: serial('id').primaryKey(),
  order: integer('order').notNull(),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  text: varchar('text'),
}, (columns) => [
    index('occasions_texts_order_parent').on(columns.order, columns.parent), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [occasions.id],
      name: 'occasions_texts_parent_fk'
    }).onDelete('cascade'),
]
)


export const _occasions_v = pgTable('_occasions_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => occasions.id, {
      onDelete: 'set null'
  }),
  version__order: varchar('version__order'),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_unpublishAt: isoTimestamp('version_unpublish_at'),
  version_name: varchar('version_name'),
  version_key: varchar('version_key'),
  version_active: boolean('version_active').default(true),
  version_quiet: boolean('version_quiet').default(false),
  version_yearly: boolean('version_yearly').default(false),
  version_landingPage: boolean('version_landing_page').default(true),
  version_hint: varchar('version_hint'),
  version_tint: enum__occasions_v_version_tint('version_tint'),
  version_art: enum__occasions_v_version_art('version_art'),
  version_sleeveTitle: varchar('version_sleeve_title'),
  version_dedication: varchar('version_dedication'),
  version_plural: varchar('version_plural'),
  version_question: varchar('version_question'),
  version_moments: varchar('version_moments'),
  version_season_fromMonth: enum__occasions_v_version_season_from_month('version_season_from_month'),
  version_season_fromDay: numeric('version_season_from_day', {mode: 'number'}),
  version_season_toMonth: enum__occasions_v_version_season_to_month('version_season_to_month'),
  version_season_toDay: numeric('version_season_to_day', {mode: 'number'}),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__occasions_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_occasions_v_parent_idx').on(columns.parent), index('_occasions_v_version_version__order_idx').on(columns.version__order), index('_occasions_v_version_version_key_idx').on(columns.version_key), index('_occasions_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_occasions_v_version_version_created_at_idx').on(columns.version_createdAt), index('_occasions_v_version_version__status_idx').on(columns.version__status), index('_occasions_v_created_at_idx').on(columns.createdAt), index('_occasions_v_updated_at_idx').on(columns.updatedAt), index('_occasions_v_latest_idx').on(columns.latest),
]
)


export const _occasions_v_texts = pgTable('_occasions_v_texts', {
  id: serial('id').primaryKey(),
  order: integer('order').notNull(),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  text: varchar('text'),
}, (columns) => [
    index('_occasions_v_texts_order_parent').on(columns.order, columns.parent), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [_occasions_v.id],
      name: '_occasions_v_texts_parent_fk'
    }).onDelete('cascade'),
]
)


export const genres = pgTable('genres', {
  id: uuid('id').defaultRandom().primaryKey(),
  _order: varchar('_order'),
  publishAt: isoTimestamp('publish_at'),
  unpublishAt: isoTimestamp('unpublish_at'),
  name: varchar('name'),
  key: varchar('key'),
  active: boolean('active').default(true),
  hint: varchar('hint'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_genres_status('_status').default("draft"),
}, (columns) => [
    index('genres__order_idx').on(columns._order), uniqueIndex('genres_key_idx').on(columns.key), index('genres_updated_at_idx').on(columns.updatedAt), index('genres_created_at_idx').on(columns.createdAt), index('genres__status_idx').on(columns._status),
]
)


export const _genres_v = pgTable('_genres_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => genres.id, {
      onDelete: 'set null'
  }),
  version__order: varchar('version__order'),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_unpublishAt: isoTimestamp('version_unpublish_at'),
  version_name: varchar('version_name'),
  version_key: varchar('version_key'),
  version_active: boolean('version_active').default(true),
  version_hint: varchar('version_hint'),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__genres_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_genres_v_parent_idx').on(columns.parent), index('_genres_v_version_version__order_idx').on(columns.version__order), index('_genres_v_version_version_key_idx').on(columns.version_key), index('_genres_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_genres_v_version_version_created_at_idx').on(columns.version_createdAt), index('_genres_v_version_version__status_idx').on(columns.version__status), index('_genres_v_created_at_idx').on(columns.createdAt), index('_genres_v_updated_at_idx').on(columns.updatedAt), index('_genres_v_latest_idx').on(columns.latest),
]
)


export const moods = pgTable('moods', {
  id: uuid('id').defaultRandom().primaryKey(),
  _order: varchar('_order'),
  name: varchar('name'),
  key: varchar('key'),
  active: boolean('active').default(true),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_moods_status('_status').default("draft"),
}, (columns) => [
    index('moods__order_idx').on(columns._order), uniqueIndex('moods_key_idx').on(columns.key), index('moods_updated_at_idx').on(columns.updatedAt), index('moods_created_at_idx').on(columns.createdAt), index('moods__status_idx').on(columns._status),
]
)


export const _moods_v = pgTable('_moods_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => moods.id, {
      onDelete: 'set null'
  }),
  version__order: varchar('version__order'),
  version_name: varchar('version_name'),
  version_key: varchar('version_key'),
  version_active: boolean('version_active').default(true),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__moods_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_moods_v_parent_idx').on(columns.parent), index('_moods_v_version_version__order_idx').on(columns.version__order), index('_moods_v_version_version_key_idx').on(columns.version_key), index('_moods_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_moods_v_version_version_created_at_idx').on(columns.version_createdAt), index('_moods_v_version_version__status_idx').on(columns.version__status), index('_moods_v_created_at_idx').on(columns.createdAt), index('_moods_v_updated_at_idx').on(columns.updatedAt), index('_moods_v_latest_idx').on(columns.latest),
]
)


export const artists = pgTable('artists', {
  id: uuid('id').defaultRandom().primaryKey(),
  request: jsonb('request'),
  name: varchar('name'),
  bio: varchar('bio'),
  photo: uuid('photo_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  fictional: boolean('fictional').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_artists_status('_status').default("draft"),
}, (columns) => [
    index('artists_photo_idx').on(columns.photo), index('artists_updated_at_idx').on(columns.updatedAt), index('artists_created_at_idx').on(columns.createdAt), index('artists__status_idx').on(columns._status),
]
)


export const artists_texts = pgTable('artists_texts', {
  id: serial('id').primaryKey(),
  order: integer('order').notNull(),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  text: varchar('text'),
}, (columns) => [
    index('artists_texts_order_parent').on(columns.order, columns.parent), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [artists.id],
      name: 'artists_texts_parent_fk'
    }).onDelete('cascade'),
]
)


export const _artists_v = pgTable('_artists_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => artists.id, {
      onDelete: 'set null'
  }),
  version_request: jsonb('version_request'),
  version_name: varchar('version_name'),
  version_bio: varchar('version_bio'),
  version_photo: uuid('version_photo_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version_fictional: boolean('version_fictional').default(false),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__artists_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_artists_v_parent_idx').on(columns.parent), index('_artists_v_version_version_photo_idx').on(columns.version_photo), index('_artists_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_artists_v_version_version_created_at_idx').on(columns.version_createdAt), index('_artists_v_version_version__status_idx').on(columns.version__status), index('_artists_v_created_at_idx').on(columns.createdAt), index('_artists_v_updated_at_idx').on(columns.updatedAt), index('_artists_v_latest_idx').on(columns.latest),
]
)


export const _artists_v_texts = pgTable('_artists_v_texts', {
  id: serial('id').primaryKey(),
  order: integer('order').notNull(),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  text: varchar('text'),
}, (columns) => [
    index('_artists_v_texts_order_parent').on(columns.order, columns.parent), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [_artists_v.id],
      name: '_artists_v_texts_parent_fk'
    }).onDelete('cascade'),
]
)


export const samples = pgTable('samples', {
  id: uuid('id').defaultRandom().primaryKey(),
  _order: varchar('_order'),
  title: varchar('title').notNull(),
  artist: uuid('artist_id').references(() => artists.id, {
      onDelete: 'set null'
  }),
  occasion: varchar('occasion').notNull(),
  genre: varchar('genre').notNull(),
  mood: varchar('mood').notNull(),
  story: varchar('story'),
  order: uuid('order_id').references(() => orders.id, {
      onDelete: 'set null'
  }),
  seconds: numeric('seconds', {mode: 'number'}),
  peaks: jsonb('peaks'),
  waitingFor: varchar('waiting_for'),
  fictional: boolean('fictional').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
}, (columns) => [
    index('samples__order_idx').on(columns._order), index('samples_artist_idx').on(columns.artist), uniqueIndex('samples_order_idx').on(columns.order), index('samples_waiting_for_idx').on(columns.waitingFor), index('samples_updated_at_idx').on(columns.updatedAt), index('samples_created_at_idx').on(columns.createdAt), uniqueIndex('samples_filename_idx').on(columns.filename),
]
)


export const photos = pgTable('photos', {
  id: uuid('id').defaultRandom().primaryKey(),
  name: varchar('name'),
  alt: varchar('alt'),
  waitingFor: varchar('waiting_for'),
  fictional: boolean('fictional').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
  focalX: numeric('focal_x', {mode: 'number'}),
  focalY: numeric('focal_y', {mode: 'number'}),
  sizes_thumbnail_url: varchar('sizes_thumbnail_url'),
  sizes_thumbnail_width: numeric('sizes_thumbnail_width', {mode: 'number'}),
  sizes_thumbnail_height: numeric('sizes_thumbnail_height', {mode: 'number'}),
  sizes_thumbnail_mimeType: varchar('sizes_thumbnail_mime_type'),
  sizes_thumbnail_filesize: numeric('sizes_thumbnail_filesize', {mode: 'number'}),
  sizes_thumbnail_filename: varchar('sizes_thumbnail_filename'),
  sizes_small_url: varchar('sizes_small_url'),
  sizes_small_width: numeric('sizes_small_width', {mode: 'number'}),
  sizes_small_height: numeric('sizes_small_height', {mode: 'number'}),
  sizes_small_mimeType: varchar('sizes_small_mime_type'),
  sizes_small_filesize: numeric('sizes_small_filesize', {mode: 'number'}),
  sizes_small_filename: varchar('sizes_small_filename'),
  sizes_medium_url: varchar('sizes_medium_url'),
  sizes_medium_width: numeric('sizes_medium_width', {mode: 'number'}),
  sizes_medium_height: numeric('sizes_medium_height', {mode: 'number'}),
  sizes_medium_mimeType: varchar('sizes_medium_mime_type'),
  sizes_medium_filesize: numeric('sizes_medium_filesize', {mode: 'number'}),
  sizes_medium_filename: varchar('sizes_medium_filename'),
  sizes_large_url: varchar('sizes_large_url'),
  sizes_large_width: numeric('sizes_large_width', {mode: 'number'}),
  sizes_large_height: numeric('sizes_large_height', {mode: 'number'}),
  sizes_large_mimeType: varchar('sizes_large_mime_type'),
  sizes_large_filesize: numeric('sizes_large_filesize', {mode: 'number'}),
  sizes_large_filename: varchar('sizes_large_filename'),
}, (columns) => [
    index('photos_waiting_for_idx').on(columns.waitingFor), index('photos_updated_at_idx').on(columns.updatedAt), index('photos_created_at_idx').on(columns.createdAt), uniqueIndex('photos_filename_idx').on(columns.filename), index('photos_sizes_thumbnail_sizes_thumbnail_filename_idx').on(columns.sizes_thumbnail_filename), index('photos_sizes_small_sizes_small_filename_idx').on(columns.sizes_small_filename), index('photos_sizes_medium_sizes_medium_filename_idx').on(columns.sizes_medium_filename), index('photos_sizes_large_sizes_large_filename_idx').on(columns.sizes_large_filename),
]
)


export const videos = pgTable('videos', {
  id: uuid('id').defaultRandom().primaryKey(),
  name: varchar('name'),
  poster: uuid('poster_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
}, (columns) => [
    index('videos_poster_idx').on(columns.poster), index('videos_updated_at_idx').on(columns.updatedAt), index('videos_created_at_idx').on(columns.createdAt), uniqueIndex('videos_filename_idx').on(columns.filename),
]
)


export const artist_applications = pgTable('artist_applications', {
  id: uuid('id').defaultRandom().primaryKey(),
  name: varchar('name').notNull(),
  email: varchar('email').notNull(),
  bio: varchar('bio').notNull(),
  message: varchar('message'),
  genres: jsonb('genres').notNull(),
  languages: jsonb('languages').notNull(),
  status: enum_artist_applications_status('status').notNull().default("waiting"),
  decidedAt: isoTimestamp('decided_at'),
  decidedBy: uuid('decided_by_id').references(() => users.id, {
      onDelete: 'set null'
  }),
  note: varchar('note'),
  artist: uuid('artist_id').references(() => artists.id, {
      onDelete: 'set null'
  }),
  key: varchar('key'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('artist_applications_email_idx').on(columns.email), index('artist_applications_status_idx').on(columns.status), index('artist_applications_decided_by_idx').on(columns.decidedBy), index('artist_applications_artist_idx').on(columns.artist), uniqueIndex('artist_applications_key_idx').on(columns.key), index('artist_applications_updated_at_idx').on(columns.updatedAt), index('artist_applications_created_at_idx').on(columns.createdAt),
]
)


export const application_recordings = pgTable('application_recordings', {
  id: uuid('id').defaultRandom().primaryKey(),
  application: uuid('application_id').references(() => artist_applications.id, {
      onDelete: 'set null'
  }),
  name: varchar('name').notNull(),
  seconds: numeric('seconds', {mode: 'number'}).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
}, (columns) => [
    index('application_recordings_application_idx').on(columns.application), index('application_recordings_updated_at_idx').on(columns.updatedAt), index('application_recordings_created_at_idx').on(columns.createdAt), uniqueIndex('application_recordings_filename_idx').on(columns.filename),
]
)


export const packages = pgTable('packages', {
  id: uuid('id').defaultRandom().primaryKey(),
  _order: varchar('_order'),
  key: varchar('key').notNull(),
  name: varchar('name').notNull(),
  description: varchar('description').notNull(),
  price: numeric('price', {mode: 'number'}).notNull(),
  active: boolean('active').default(true),
  taxCode: varchar('tax_code'),
  featured: boolean('featured'),
  revisions: numeric('revisions', {mode: 'number'}),
  includesCd: boolean('includes_cd'),
  prioritySupport: boolean('priority_support'),
  deliveryDays_min: numeric('delivery_days_min', {mode: 'number'}).notNull(),
  deliveryDays_max: numeric('delivery_days_max', {mode: 'number'}).notNull(),
  songMinutes_min: numeric('song_minutes_min', {mode: 'number'}).notNull(),
  songMinutes_max: numeric('song_minutes_max', {mode: 'number'}).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('packages__order_idx').on(columns._order), uniqueIndex('packages_key_idx').on(columns.key), index('packages_updated_at_idx').on(columns.updatedAt), index('packages_created_at_idx').on(columns.createdAt),
]
)


export const packages_texts = pgTable('packages_texts', {
  id: serial('id').primaryKey(),
  order: integer('order').notNull(),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  text: varchar('text'),
}, (columns) => [
    index('packages_texts_order_parent').on(columns.order, columns.parent), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [packages.id],
      name: 'packages_texts_parent_fk'
    }).onDelete('cascade'),
]
)


export const add_ons = pgTable('add_ons', {
  id: uuid('id').defaultRandom().primaryKey(),
  _order: varchar('_order'),
  key: varchar('key').notNull(),
  name: varchar('name').notNull(),
  description: varchar('description').notNull(),
  price: numeric('price', {mode: 'number'}).notNull(),
  active: boolean('active').default(true),
  taxCode: varchar('tax_code'),
  kind: enum_add_ons_kind('kind').notNull().default("simple"),
  deliveryHours_min: numeric('delivery_hours_min', {mode: 'number'}),
  deliveryHours_max: numeric('delivery_hours_max', {mode: 'number'}),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('add_ons__order_idx').on(columns._order), uniqueIndex('add_ons_key_idx').on(columns.key), index('add_ons_updated_at_idx').on(columns.updatedAt), index('add_ons_created_at_idx').on(columns.createdAt),
]
)


export const discounts = pgTable('discounts', {
  id: uuid('id').defaultRandom().primaryKey(),
  code: varchar('code').notNull(),
  percentOff: numeric('percent_off', {mode: 'number'}),
  amountOff: numeric('amount_off', {mode: 'number'}),
  startsOn: varchar('starts_on'),
  endsOn: varchar('ends_on'),
  maxUses: numeric('max_uses', {mode: 'number'}),
  firstOrderOnly: boolean('first_order_only').default(false),
  active: boolean('active').default(true),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    uniqueIndex('discounts_code_idx').on(columns.code), index('discounts_updated_at_idx').on(columns.updatedAt), index('discounts_created_at_idx').on(columns.createdAt),
]
)


export const discounts_rels = pgTable('discounts_rels', {
  id: serial('id').primaryKey(),
  order: integer('order'),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  packagesID: uuid('packages_id'),
}, (columns) => [
    index('discounts_rels_order_idx').on(columns.order), index('discounts_rels_parent_idx').on(columns.parent), index('discounts_rels_path_idx').on(columns.path), index('discounts_rels_packages_id_idx').on(columns.packagesID), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [discounts.id],
      name: 'discounts_rels_parent_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['packagesID']],
      foreignColumns: [packages.id],
      name: 'discounts_rels_packages_fk'
    }).onDelete('cascade'),
]
)


export const logos = pgTable('logos', {
  id: uuid('id').defaultRandom().primaryKey(),
  name: varchar('name'),
  tone: enum_logos_tone('tone'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  url: varchar('url'),
  thumbnailURL: varchar('thumbnail_u_r_l'),
  filename: varchar('filename'),
  mimeType: varchar('mime_type'),
  filesize: numeric('filesize', {mode: 'number'}),
  width: numeric('width', {mode: 'number'}),
  height: numeric('height', {mode: 'number'}),
}, (columns) => [
    index('logos_updated_at_idx').on(columns.updatedAt), index('logos_created_at_idx').on(columns.createdAt), uniqueIndex('logos_filename_idx').on(columns.filename),
]
)


export const mail_wordings = pgTable('mail_wordings', {
  id: uuid('id').defaultRandom().primaryKey(),
  name: varchar('name'),
  mail: varchar('mail').notNull(),
  switchedOn: boolean('switched_on').default(true),
  subject: varchar('subject'),
  opening: varchar('opening'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    uniqueIndex('mail_wordings_mail_idx').on(columns.mail), index('mail_wordings_updated_at_idx').on(columns.updatedAt), index('mail_wordings_created_at_idx').on(columns.createdAt),
]
)


export const pages = pgTable('pages', {
  id: uuid('id').defaultRandom().primaryKey(),
  publishAt: isoTimestamp('publish_at'),
  unpublishAt: isoTimestamp('unpublish_at'),
  title: varchar('title'),
  intro: varchar('intro'),
  layout: jsonb('layout'),
  meta_title: varchar('meta_title'),
  meta_description: varchar('meta_description'),
  meta_image: uuid('meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  slug: varchar('slug'),
  fictional: boolean('fictional').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_pages_status('_status').default("draft"),
}, (columns) => [
    index('pages_meta_meta_image_idx').on(columns.meta_image), index('pages_slug_idx').on(columns.slug), index('pages_updated_at_idx').on(columns.updatedAt), index('pages_created_at_idx').on(columns.createdAt), index('pages__status_idx').on(columns._status),
]
)


export const _pages_v = pgTable('_pages_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => pages.id, {
      onDelete: 'set null'
  }),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_unpublishAt: isoTimestamp('version_unpublish_at'),
  version_title: varchar('version_title'),
  version_intro: varchar('version_intro'),
  version_layout: jsonb('version_layout'),
  version_meta_title: varchar('version_meta_title'),
  version_meta_description: varchar('version_meta_description'),
  version_meta_image: uuid('version_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version_slug: varchar('version_slug'),
  version_fictional: boolean('version_fictional').default(false),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__pages_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_pages_v_parent_idx').on(columns.parent), index('_pages_v_version_meta_version_meta_image_idx').on(columns.version_meta_image), index('_pages_v_version_version_slug_idx').on(columns.version_slug), index('_pages_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_pages_v_version_version_created_at_idx').on(columns.version_createdAt), index('_pages_v_version_version__status_idx').on(columns.version__status), index('_pages_v_created_at_idx').on(columns.createdAt), index('_pages_v_updated_at_idx').on(columns.updatedAt), index('_pages_v_latest_idx').on(columns.latest),
]
)


export const posts = pgTable('posts', {
  id: uuid('id').defaultRandom().primaryKey(),
  publishAt: isoTimestamp('publish_at'),
  unpublishAt: isoTimestamp('unpublish_at'),
  title: varchar('title'),
  intro: varchar('intro'),
  layout: jsonb('layout'),
  meta_title: varchar('meta_title'),
  meta_description: varchar('meta_description'),
  meta_image: uuid('meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  slug: varchar('slug'),
  date: isoTimestamp('date'),
  cover: uuid('cover_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  fictional: boolean('fictional').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_posts_status('_status').default("draft"),
}, (columns) => [
    index('posts_meta_meta_image_idx').on(columns.meta_image), index('posts_slug_idx').on(columns.slug), index('posts_cover_idx').on(columns.cover), index('posts_updated_at_idx').on(columns.updatedAt), index('posts_created_at_idx').on(columns.createdAt), index('posts__status_idx').on(columns._status),
]
)


export const _posts_v = pgTable('_posts_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => posts.id, {
      onDelete: 'set null'
  }),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_unpublishAt: isoTimestamp('version_unpublish_at'),
  version_title: varchar('version_title'),
  version_intro: varchar('version_intro'),
  version_layout: jsonb('version_layout'),
  version_meta_title: varchar('version_meta_title'),
  version_meta_description: varchar('version_meta_description'),
  version_meta_image: uuid('version_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version_slug: varchar('version_slug'),
  version_date: isoTimestamp('version_date'),
  version_cover: uuid('version_cover_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version_fictional: boolean('version_fictional').default(false),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__posts_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_posts_v_parent_idx').on(columns.parent), index('_posts_v_version_meta_version_meta_image_idx').on(columns.version_meta_image), index('_posts_v_version_version_slug_idx').on(columns.version_slug), index('_posts_v_version_version_cover_idx').on(columns.version_cover), index('_posts_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_posts_v_version_version_created_at_idx').on(columns.version_createdAt), index('_posts_v_version_version__status_idx').on(columns.version__status), index('_posts_v_created_at_idx').on(columns.createdAt), index('_posts_v_updated_at_idx').on(columns.updatedAt), index('_posts_v_latest_idx').on(columns.latest),
]
)


export const occasion_pages_ideas = pgTable('occasion_pages_ideas', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: varchar('id').primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
}, (columns) => [
    index('occasion_pages_ideas_order_idx').on(columns._order), index('occasion_pages_ideas_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [occasion_pages.id],
      name: 'occasion_pages_ideas_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const occasion_pages = pgTable('occasion_pages', {
  id: uuid('id').defaultRandom().primaryKey(),
  publishAt: isoTimestamp('publish_at'),
  occasion: varchar('occasion'),
  heading: varchar('heading'),
  intro: varchar('intro'),
  summary: varchar('summary'),
  ideasTitle: varchar('ideas_title'),
  note: varchar('note'),
  closing_title: varchar('closing_title'),
  closing_text: varchar('closing_text'),
  layout: jsonb('layout'),
  description: varchar('description'),
  meta_title: varchar('meta_title'),
  meta_image: uuid('meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_occasion_pages_status('_status').default("draft"),
}, (columns) => [
    uniqueIndex('occasion_pages_occasion_idx').on(columns.occasion), index('occasion_pages_meta_meta_image_idx').on(columns.meta_image), index('occasion_pages_updated_at_idx').on(columns.updatedAt), index('occasion_pages_created_at_idx').on(columns.createdAt), index('occasion_pages__status_idx').on(columns._status),
]
)


export const _occasion_pages_v_version_ideas = pgTable('_occasion_pages_v_version_ideas', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: uuid('id').defaultRandom().primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
  _uuid: varchar('_uuid'),
}, (columns) => [
    index('_occasion_pages_v_version_ideas_order_idx').on(columns._order), index('_occasion_pages_v_version_ideas_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [_occasion_pages_v.id],
      name: '_occasion_pages_v_version_ideas_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const _occasion_pages_v = pgTable('_occasion_pages_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => occasion_pages.id, {
      onDelete: 'set null'
  }),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_occasion: varchar('version_occasion'),
  version_heading: varchar('version_heading'),
  version_intro: varchar('version_intro'),
  version_summary: varchar('version_summary'),
  version_ideasTitle: varchar('version_ideas_title'),
  version_note: varchar('version_note'),
  version_closing_title: varchar('version_closing_title'),
  version_closing_text: varchar('version_closing_text'),
  version_layout: jsonb('version_layout'),
  version_description: varchar('version_description'),
  version_meta_title: varchar('version_meta_title'),
  version_meta_image: uuid('version_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__occasion_pages_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_occasion_pages_v_parent_idx').on(columns.parent), index('_occasion_pages_v_version_version_occasion_idx').on(columns.version_occasion), index('_occasion_pages_v_version_meta_version_meta_image_idx').on(columns.version_meta_image), index('_occasion_pages_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_occasion_pages_v_version_version_created_at_idx').on(columns.version_createdAt), index('_occasion_pages_v_version_version__status_idx').on(columns.version__status), index('_occasion_pages_v_created_at_idx').on(columns.createdAt), index('_occasion_pages_v_updated_at_idx').on(columns.updatedAt), index('_occasion_pages_v_latest_idx').on(columns.latest),
]
)


export const legal_pages = pgTable('legal_pages', {
  id: uuid('id').defaultRandom().primaryKey(),
  publishAt: isoTimestamp('publish_at'),
  slug: enum_legal_pages_slug('slug'),
  title: varchar('title'),
  body: jsonb('body'),
  description: varchar('description'),
  meta_title: varchar('meta_title'),
  meta_image: uuid('meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_legal_pages_status('_status').default("draft"),
}, (columns) => [
    uniqueIndex('legal_pages_slug_idx').on(columns.slug), index('legal_pages_meta_meta_image_idx').on(columns.meta_image), index('legal_pages_updated_at_idx').on(columns.updatedAt), index('legal_pages_created_at_idx').on(columns.createdAt), index('legal_pages__status_idx').on(columns._status),
]
)


export const _legal_pages_v = pgTable('_legal_pages_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => legal_pages.id, {
      onDelete: 'set null'
  }),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_slug: enum__legal_pages_v_version_slug('version_slug'),
  version_title: varchar('version_title'),
  version_body: jsonb('version_body'),
  version_description: varchar('version_description'),
  version_meta_title: varchar('version_meta_title'),
  version_meta_image: uuid('version_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__legal_pages_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_legal_pages_v_parent_idx').on(columns.parent), index('_legal_pages_v_version_version_slug_idx').on(columns.version_slug), index('_legal_pages_v_version_meta_version_meta_image_idx').on(columns.version_meta_image), index('_legal_pages_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_legal_pages_v_version_version_created_at_idx').on(columns.version_createdAt), index('_legal_pages_v_version_version__status_idx').on(columns.version__status), index('_legal_pages_v_created_at_idx').on(columns.createdAt), index('_legal_pages_v_updated_at_idx').on(columns.updatedAt), index('_legal_pages_v_latest_idx').on(columns.latest),
]
)


export const terms_versions = pgTable('terms_versions', {
  id: uuid('id').defaultRandom().primaryKey(),
  title: varchar('title'),
  version: numeric('version', {mode: 'number'}).notNull(),
  changes: varchar('changes'),
  html: varchar('html').notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    uniqueIndex('terms_versions_version_idx').on(columns.version), index('terms_versions_updated_at_idx').on(columns.updatedAt), index('terms_versions_created_at_idx').on(columns.createdAt),
]
)


export const terms_acceptances = pgTable('terms_acceptances', {
  id: uuid('id').defaultRandom().primaryKey(),
  acceptedBy: varchar('accepted_by').notNull(),
  artist: uuid('artist_id').references(() => artists.id, {
      onDelete: 'set null'
  }),
  terms: uuid('terms_id').notNull().references(() => terms_versions.id, {
      onDelete: 'set null'
  }),
  user: uuid('user_id').references(() => users.id, {
      onDelete: 'set null'
  }),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('terms_acceptances_artist_idx').on(columns.artist), index('terms_acceptances_terms_idx').on(columns.terms), index('terms_acceptances_user_idx').on(columns.user), index('terms_acceptances_updated_at_idx').on(columns.updatedAt), index('terms_acceptances_created_at_idx').on(columns.createdAt), uniqueIndex('user_artist_terms_idx').on(columns.user, columns.artist, columns.terms),
]
)


export const faqs = pgTable('faqs', {
  id: uuid('id').defaultRandom().primaryKey(),
  _order: varchar('_order'),
  publishAt: isoTimestamp('publish_at'),
  unpublishAt: isoTimestamp('unpublish_at'),
  question: varchar('question'),
  answer: jsonb('answer'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  _status: enum_faqs_status('_status').default("draft"),
}, (columns) => [
    index('faqs__order_idx').on(columns._order), index('faqs_updated_at_idx').on(columns.updatedAt), index('faqs_created_at_idx').on(columns.createdAt), index('faqs__status_idx').on(columns._status),
]
)


export const _faqs_v = pgTable('_faqs_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  parent: uuid('parent_id').references(() => faqs.id, {
      onDelete: 'set null'
  }),
  version__order: varchar('version__order'),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_unpublishAt: isoTimestamp('version_unpublish_at'),
  version_question: varchar('version_question'),
  version_answer: jsonb('version_answer'),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  version__status: enum__faqs_v_version_status('version__status').default("draft"),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_faqs_v_parent_idx').on(columns.parent), index('_faqs_v_version_version__order_idx').on(columns.version__order), index('_faqs_v_version_version_updated_at_idx').on(columns.version_updatedAt), index('_faqs_v_version_version_created_at_idx').on(columns.version_createdAt), index('_faqs_v_version_version__status_idx').on(columns.version__status), index('_faqs_v_created_at_idx').on(columns.createdAt), index('_faqs_v_updated_at_idx').on(columns.updatedAt), index('_faqs_v_latest_idx').on(columns.latest),
]
)


export const redirects = pgTable('redirects', {
  id: uuid('id').defaultRandom().primaryKey(),
  from: varchar('from').notNull(),
  to_type: enum_redirects_to_type('to_type').default("reference"),
  to_url: varchar('to_url'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    uniqueIndex('redirects_from_idx').on(columns.from), index('redirects_updated_at_idx').on(columns.updatedAt), index('redirects_created_at_idx').on(columns.createdAt),
]
)


export const redirects_rels = pgTable('redirects_rels', {
  id: serial('id').primaryKey(),
  order: integer('order'),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  pagesID: uuid('pages_id'),
  postsID: uuid('posts_id'),
}, (columns) => [
    index('redirects_rels_order_idx').on(columns.order), index('redirects_rels_parent_idx').on(columns.parent), index('redirects_rels_path_idx').on(columns.path), index('redirects_rels_pages_id_idx').on(columns.pagesID), index('redirects_rels_posts_id_idx').on(columns.postsID), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [redirects.id],
      name: 'redirects_rels_parent_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['pagesID']],
      foreignColumns: [pages.id],
      name: 'redirects_rels_pages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['postsID']],
      foreignColumns: [posts.id],
      name: 'redirects_rels_posts_fk'
    }).onDelete('cascade'),
]
)


export const users = pgTable('users', {
  id: uuid('id').defaultRandom().primaryKey(),
  email: varchar('email').notNull(),
  fullName: varchar('full_name').notNull(),
  role: enum_users_role('role').notNull().default("customer"),
  artist: uuid('artist_id').references(() => artists.id, {
      onDelete: 'set null'
  }),
  confirmed: boolean('confirmed').default(false),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    uniqueIndex('users_email_idx').on(columns.email), index('users_role_idx').on(columns.role), uniqueIndex('users_artist_idx').on(columns.artist), index('users_updated_at_idx').on(columns.updatedAt), index('users_created_at_idx').on(columns.createdAt),
]
)


export const checkouts = pgTable('checkouts', {
  id: uuid('id').defaultRandom().primaryKey(),
  amount: numeric('amount', {mode: 'number'}).notNull(),
  order: uuid('order_id').notNull().references(() => orders.id, {
      onDelete: 'set null'
  }),
  status: enum_checkouts_status('status').notNull(),
  kind: enum_checkouts_kind('kind').notNull().default("order"),
  paidAt: isoTimestamp('paid_at'),
  discountCode: varchar('discount_code'),
  card: varchar('card'),
  riskLevel: varchar('risk_level'),
  paymentIntentId: varchar('payment_intent_id'),
  chargeId: varchar('charge_id'),
  currency: varchar('currency').notNull().default("usd"),
  lines: jsonb('lines').notNull().default(sql`'[]'::jsonb`),
  discount: numeric('discount', {mode: 'number'}).notNull().default(0),
  tax: numeric('tax', {mode: 'number'}).notNull().default(0),
  taxIncluded: boolean('tax_included').notNull().default(false),
  fee: numeric('fee', {mode: 'number'}),
  kept: numeric('kept', {mode: 'number'}).notNull().default(0),
  sessionId: varchar('session_id'),
  discountId: varchar('discount_id'),
  expiresAt: isoTimestamp('expires_at').notNull(),
  confirming: boolean('confirming').default(false),
  debt: numeric('debt', {mode: 'number'}).notNull().default(0),
  addition: jsonb('addition'),
  request: jsonb('request'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('checkouts_order_idx').on(columns.order), index('checkouts_status_idx').on(columns.status), index('checkouts_paid_at_idx').on(columns.paidAt), uniqueIndex('checkouts_payment_intent_id_idx').on(columns.paymentIntentId), uniqueIndex('checkouts_session_id_idx').on(columns.sessionId), index('checkouts_discount_id_idx').on(columns.discountId), index('checkouts_updated_at_idx').on(columns.updatedAt), index('checkouts_created_at_idx').on(columns.createdAt),
]
)


export const refunds = pgTable('refunds', {
  id: uuid('id').defaultRandom().primaryKey(),
  amount: numeric('amount', {mode: 'number'}).notNull(),
  order: uuid('order_id').notNull().references(() => orders.id, {
      onDelete: 'set null'
  }),
  status: enum_refunds_status('status').notNull(),
  origin: enum_refunds_origin('origin').notNull(),
  reason: varchar('reason'),
  message: varchar('message'),
  holdup: varchar('holdup'),
  failure: varchar('failure'),
  stripeId: varchar('stripe_id'),
  checkout: uuid('checkout_id').notNull().references(() => checkouts.id, {
      onDelete: 'set null'
  }),
  tax: numeric('tax', {mode: 'number'}).notNull().default(0),
  key: varchar('key').notNull(),
  takesTheRest: boolean('takes_the_rest'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('refunds_order_idx').on(columns.order), index('refunds_status_idx').on(columns.status), index('refunds_origin_idx').on(columns.origin), uniqueIndex('refunds_stripe_id_idx').on(columns.stripeId), index('refunds_checkout_idx').on(columns.checkout), uniqueIndex('refunds_key_idx').on(columns.key), index('refunds_updated_at_idx').on(columns.updatedAt), index('refunds_created_at_idx').on(columns.createdAt),
]
)


export const disputes = pgTable('disputes', {
  id: uuid('id').defaultRandom().primaryKey(),
  amount: numeric('amount', {mode: 'number'}).notNull(),
  order: uuid('order_id').notNull().references(() => orders.id, {
      onDelete: 'set null'
  }),
  outcome: enum_disputes_outcome('outcome').notNull(),
  stage: varchar('stage'),
  reason: varchar('reason'),
  respondBy: isoTimestamp('respond_by'),
  stripeId: varchar('stripe_id'),
  checkout: uuid('checkout_id').notNull().references(() => checkouts.id, {
      onDelete: 'set null'
  }),
  refundable: boolean('refundable'),
  readAt: isoTimestamp('read_at'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('disputes_order_idx').on(columns.order), index('disputes_outcome_idx').on(columns.outcome), uniqueIndex('disputes_stripe_id_idx').on(columns.stripeId), index('disputes_checkout_idx').on(columns.checkout), index('disputes_updated_at_idx').on(columns.updatedAt), index('disputes_created_at_idx').on(columns.createdAt),
]
)


export const payment_problems = pgTable('payment_problems', {
  id: uuid('id').defaultRandom().primaryKey(),
  summary: varchar('summary').notNull(),
  advice: varchar('advice').notNull(),
  resolved: boolean('resolved').default(false),
  key: varchar('key').notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    uniqueIndex('payment_problems_key_idx').on(columns.key), index('payment_problems_updated_at_idx').on(columns.updatedAt), index('payment_problems_created_at_idx').on(columns.createdAt),
]
)


export const mails = pgTable('mails', {
  id: uuid('id').defaultRandom().primaryKey(),
  to: varchar('to').notNull(),
  subject: varchar('subject').notNull(),
  status: enum_mails_status('status').notNull().default("queued"),
  problem: varchar('problem'),
  order: uuid('order_id').references(() => orders.id, {
      onDelete: 'set null'
  }),
  sentAt: isoTimestamp('sent_at'),
  kind: varchar('kind').notNull(),
  replyTo: varchar('reply_to'),
  letter: jsonb('letter'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('mails_to_idx').on(columns.to), index('mails_status_idx').on(columns.status), index('mails_order_idx').on(columns.order), index('mails_updated_at_idx').on(columns.updatedAt), index('mails_created_at_idx').on(columns.createdAt),
]
)


export const audit_records = pgTable('audit_records', {
  id: uuid('id').defaultRandom().primaryKey(),
  summary: varchar('summary').notNull(),
  actor: varchar('actor').notNull(),
  ipAddress: varchar('ip_address'),
  action: varchar('action').notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('audit_records_action_idx').on(columns.action), index('audit_records_updated_at_idx').on(columns.updatedAt), index('audit_records_created_at_idx').on(columns.createdAt),
]
)


export const rejected_uploads = pgTable('rejected_uploads', {
  id: uuid('id').defaultRandom().primaryKey(),
  fileName: varchar('file_name'),
  mimeType: varchar('mime_type'),
  fileSize: numeric('file_size', {mode: 'number'}).notNull(),
  uploaderId: varchar('uploader_id'),
  orderId: varchar('order_id'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('rejected_uploads_updated_at_idx').on(columns.updatedAt), index('rejected_uploads_created_at_idx').on(columns.createdAt),
]
)


export const rejected_uploads_texts = pgTable('rejected_uploads_texts', {
  id: serial('id').primaryKey(),
  order: integer('order').notNull(),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  text: varchar('text'),
}, (columns) => [
    index('rejected_uploads_texts_order_parent').on(columns.order, columns.parent), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [rejected_uploads.id],
      name: 'rejected_uploads_texts_parent_fk'
    }).onDelete('cascade'),
]
)


export const payload_kv = pgTable('payload_kv', {
  id: uuid('id').defaultRandom().primaryKey(),
  key: varchar('key').notNull(),
  data: jsonb('data').notNull(),
}, (columns) => [
    uniqueIndex('payload_kv_key_idx').on(columns.key),
]
)


export const payload_locked_documents = pgTable('payload_locked_documents', {
  id: uuid('id').defaultRandom().primaryKey(),
  globalSlug: varchar('global_slug'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('payload_locked_documents_global_slug_idx').on(columns.globalSlug), index('payload_locked_documents_updated_at_idx').on(columns.updatedAt), index('payload_locked_documents_created_at_idx').on(columns.createdAt),
]
)


export const payload_locked_documents_rels = pgTable('payload_locked_documents_rels', {
  id: serial('id').primaryKey(),
  order: integer('order'),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  occasionsID: uuid('occasions_id'),
  genresID: uuid('genres_id'),
  moodsID: uuid('moods_id'),
  artistsID: uuid('artists_id'),
  samplesID: uuid('samples_id'),
  photosID: uuid('photos_id'),
  videosID: uuid('videos_id'),
  packagesID: uuid('packages_id'),
  'add-onsID': uuid('add_ons_id'),
  discountsID: uuid('discounts_id'),
  logosID: uuid('logos_id'),
  'mail-wordingsID': uuid('mail_wordings_id'),
  pagesID: uuid('pages_id'),
  postsID: uuid('posts_id'),
  'occasion-pagesID': uuid('occasion_pages_id'),
  'legal-pagesID': uuid('legal_pages_id'),
  faqsID: uuid('faqs_id'),
  redirectsID: uuid('redirects_id'),
  usersID: uuid('users_id'),
}, (columns) => [
    index('payload_locked_documents_rels_order_idx').on(columns.order), index('payload_locked_documents_rels_parent_idx').on(columns.parent), index('payload_locked_documents_rels_path_idx').on(columns.path), index('payload_locked_documents_rels_occasions_id_idx').on(columns.occasionsID), index('payload_locked_documents_rels_genres_id_idx').on(columns.genresID), index('payload_locked_documents_rels_moods_id_idx').on(columns.moodsID), index('payload_locked_documents_rels_artists_id_idx').on(columns.artistsID), index('payload_locked_documents_rels_samples_id_idx').on(columns.samplesID), index('payload_locked_documents_rels_photos_id_idx').on(columns.photosID), index('payload_locked_documents_rels_videos_id_idx').on(columns.videosID), index('payload_locked_documents_rels_packages_id_idx').on(columns.packagesID), index('payload_locked_documents_rels_add_ons_id_idx').on(columns['add-onsID']), index('payload_locked_documents_rels_discounts_id_idx').on(columns.discountsID), index('payload_locked_documents_rels_logos_id_idx').on(columns.logosID), index('payload_locked_documents_rels_mail_wordings_id_idx').on(columns['mail-wordingsID']), index('payload_locked_documents_rels_pages_id_idx').on(columns.pagesID), index('payload_locked_documents_rels_posts_id_idx').on(columns.postsID), index('payload_locked_documents_rels_occasion_pages_id_idx').on(columns['occasion-pagesID']), index('payload_locked_documents_rels_legal_pages_id_idx').on(columns['legal-pagesID']), index('payload_locked_documents_rels_faqs_id_idx').on(columns.faqsID), index('payload_locked_documents_rels_redirects_id_idx').on(columns.redirectsID), index('payload_locked_documents_rels_users_id_idx').on(columns.usersID), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [payload_locked_documents.id],
      name: 'payload_locked_documents_rels_parent_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['occasionsID']],
      foreignColumns: [occasions.id],
      name: 'payload_locked_documents_rels_occasions_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['genresID']],
      foreignColumns: [genres.id],
      name: 'payload_locked_documents_rels_genres_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['moodsID']],
      foreignColumns: [moods.id],
      name: 'payload_locked_documents_rels_moods_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['artistsID']],
      foreignColumns: [artists.id],
      name: 'payload_locked_documents_rels_artists_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['samplesID']],
      foreignColumns: [samples.id],
      name: 'payload_locked_documents_rels_samples_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['photosID']],
      foreignColumns: [photos.id],
      name: 'payload_locked_documents_rels_photos_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['videosID']],
      foreignColumns: [videos.id],
      name: 'payload_locked_documents_rels_videos_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['packagesID']],
      foreignColumns: [packages.id],
      name: 'payload_locked_documents_rels_packages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['add-onsID']],
      foreignColumns: [add_ons.id],
      name: 'payload_locked_documents_rels_add_ons_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['discountsID']],
      foreignColumns: [discounts.id],
      name: 'payload_locked_documents_rels_discounts_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['logosID']],
      foreignColumns: [logos.id],
      name: 'payload_locked_documents_rels_logos_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['mail-wordingsID']],
      foreignColumns: [mail_wordings.id],
      name: 'payload_locked_documents_rels_mail_wordings_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['pagesID']],
      foreignColumns: [pages.id],
      name: 'payload_locked_documents_rels_pages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['postsID']],
      foreignColumns: [posts.id],
      name: 'payload_locked_documents_rels_posts_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['occasion-pagesID']],
      foreignColumns: [occasion_pages.id],
      name: 'payload_locked_documents_rels_occasion_pages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['legal-pagesID']],
      foreignColumns: [legal_pages.id],
      name: 'payload_locked_documents_rels_legal_pages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['faqsID']],
      foreignColumns: [faqs.id],
      name: 'payload_locked_documents_rels_faqs_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['redirectsID']],
      foreignColumns: [redirects.id],
      name: 'payload_locked_documents_rels_redirects_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['usersID']],
      foreignColumns: [users.id],
      name: 'payload_locked_documents_rels_users_fk'
    }).onDelete('cascade'),
]
)


export const payload_preferences = pgTable('payload_preferences', {
  id: uuid('id').defaultRandom().primaryKey(),
  key: varchar('key'),
  value: jsonb('value'),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('payload_preferences_key_idx').on(columns.key), index('payload_preferences_updated_at_idx').on(columns.updatedAt), index('payload_preferences_created_at_idx').on(columns.createdAt),
]
)


export const payload_preferences_rels = pgTable('payload_preferences_rels', {
  id: serial('id').primaryKey(),
  order: integer('order'),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  usersID: uuid('users_id'),
}, (columns) => [
    index('payload_preferences_rels_order_idx').on(columns.order), index('payload_preferences_rels_parent_idx').on(columns.parent), index('payload_preferences_rels_path_idx').on(columns.path), index('payload_preferences_rels_users_id_idx').on(columns.usersID), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [payload_preferences.id],
      name: 'payload_preferences_rels_parent_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['usersID']],
      foreignColumns: [users.id],
      name: 'payload_preferences_rels_users_fk'
    }).onDelete('cascade'),
]
)


export const payload_migrations = pgTable('payload_migrations', {
  id: uuid('id').defaultRandom().primaryKey(),
  name: varchar('name'),
  batch: numeric('batch', {mode: 'number'}),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
}, (columns) => [
    index('payload_migrations_updated_at_idx').on(columns.updatedAt), index('payload_migrations_created_at_idx').on(columns.createdAt),
]
)


export const builder_hints = pgTable('builder_hints', {
  id: uuid('id').defaultRandom().primaryKey(),
  steps_occasion_heading: varchar('steps_occasion_heading').notNull().default("What is the occasion?"),
  steps_occasion_intro: varchar('steps_occasion_intro').notNull().default("Every song starts with a reason. Choose the closest one."),
  steps_style_heading: varchar('steps_style_heading').notNull().default("How should it sound?"),
  steps_style_intro: varchar('steps_style_intro').notNull().default("Think of what they turn up when it comes on in the car."),
  steps_artist_heading: varchar('steps_artist_heading').notNull().default("Who should sing it?"),
  steps_artist_intro: varchar('steps_artist_intro').notNull().default("Listen and choose a voice, or leave the choice to us."),
  steps_story_heading: varchar('steps_story_heading').notNull().default("Tell us the story"),
  steps_story_intro: varchar('steps_story_intro').notNull().default("Write as you would talk. The rhymes are the artist’s job."),
  steps_package_heading: varchar('steps_package_heading').notNull().default("Choose your package"),
  steps_package_intro: varchar('steps_package_intro').notNull().default("Each is written and recorded for this story alone."),
  steps_review_heading: varchar('steps_review_heading').notNull().default("Review your order"),
  steps_review_intro: varchar('steps_review_intro').notNull().default("One last look before it goes to the studio."),
  quietSteps_style_heading: varchar('quiet_steps_style_heading').notNull().default("How should it sound?"),
  quietSteps_style_intro: varchar('quiet_steps_style_intro').notNull().default("Perhaps the music they loved, or the music that comforts you."),
  quietSteps_story_heading: varchar('quiet_steps_story_heading').notNull().default("Tell us about them"),
  quietSteps_story_intro: varchar('quiet_steps_story_intro').notNull().default("Take the time you need. A few plain words are enough."),
  quietSteps_review_heading: varchar('quiet_steps_review_heading').notNull().default("Review your order"),
  quietSteps_review_intro: varchar('quiet_steps_review_intro').notNull().default("Read it through when you are ready. You can change any part."),
  fields_occasionName: varchar('fields_occasion_name').notNull().default("A retirement, a new baby, a thank-you, an apology."),
  fields_recipientName: varchar('fields_recipient_name').notNull().default("The name as you would like to hear it sung."),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}
)


export const terms_of_sale_shipping_countries = pgTable('terms_of_sale_shipping_countries', {
  order: integer('order').notNull(),
  parent: uuid('parent_id').notNull(),
  value: enum_terms_of_sale_shipping_countries('value'),
  id: uuid('id').defaultRandom().primaryKey(),
}, (columns) => [
    index('terms_of_sale_shipping_countries_order_idx').on(columns.order), index('terms_of_sale_shipping_countries_parent_idx').on(columns.parent), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [terms_of_sale.id],
      name: 'terms_of_sale_shipping_countries_parent_fk'
    }).onDelete('cascade'),
]
)


export const terms_of_sale = pgTable('terms_of_sale', {
  id: uuid('id').defaultRandom().primaryKey(),
  rights: enum_terms_of_sale_rights('rights').notNull().default("personal"),
  revisionWindowDays: numeric('revision_window_days', {mode: 'number'}).notNull().default(30),
  lyricsFirst: boolean('lyrics_first').default(true),
  shippingDays: numeric('shipping_days', {mode: 'number'}).notNull().default(3),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}
)


export const tax_settings = pgTable('tax_settings', {
  id: uuid('id').defaultRandom().primaryKey(),
  mode: enum_tax_settings_mode('mode').notNull().default("off"),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}
)


export const brand = pgTable('brand', {
  id: uuid('id').defaultRandom().primaryKey(),
  name: varchar('name').notNull().default("Serenade"),
  tagline: varchar('tagline').notNull().default("Your story, made into a song by a real artist."),
  supportEmail: varchar('support_email').notNull().default("support@serenade.example"),
  foundingYear: numeric('founding_year', {mode: 'number'}).notNull().default(2024),
  colour: varchar('colour').default("#7c1d27"),
  logo: uuid('logo_id').references(() => logos.id, {
      onDelete: 'set null'
  }),
  nameBesideLogo: enum_brand_name_beside_logo('name_beside_logo').default("auto"),
  favicon: uuid('favicon_id').references(() => logos.id, {
      onDelete: 'set null'
  }),
  heroPicture: uuid('hero_picture_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  socialImage: uuid('social_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}, (columns) => [
    index('brand_logo_idx').on(columns.logo), index('brand_favicon_idx').on(columns.favicon), index('brand_hero_picture_idx').on(columns.heroPicture), index('brand_social_image_idx').on(columns.socialImage),
]
)


export const figures = pgTable('figures', {
  id: uuid('id').defaultRandom().primaryKey(),
  songs: numeric('songs', {mode: 'number'}),
  customers: numeric('customers', {mode: 'number'}),
  rating: numeric('rating', {mode: 'number'}),
  minimumRating: numeric('minimum_rating', {mode: 'number'}).notNull().default(3),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}
)


export const shop_settings = pgTable('shop_settings', {
  id: uuid('id').defaultRandom().primaryKey(),
  timeZone: varchar('time_zone'),
  currency: enum_shop_settings_currency('currency').notNull().default("usd"),
  checkSongs: boolean('check_songs').default(true),
  artistShare: numeric('artist_share', {mode: 'number'}).notNull().default(50),
  songsPerWeek: numeric('songs_per_week', {mode: 'number'}),
  ordersPaused: boolean('orders_paused').default(false),
  pauseNote: varchar('pause_note'),
  refundLateRush: boolean('refund_late_rush').default(true),
  countVisits: boolean('count_visits').default(true),
  maxSongMegabytes: numeric('max_song_megabytes', {mode: 'number'}).notNull().default(50),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}
)


export const legal_details = pgTable('legal_details', {
  id: uuid('id').defaultRandom().primaryKey(),
  legalName: varchar('legal_name').notNull(),
  address: varchar('address').notNull(),
  registration: varchar('registration'),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}
)


export const home_page_steps = pgTable('home_page_steps', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: varchar('id').primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
}, (columns) => [
    index('home_page_steps_order_idx').on(columns._order), index('home_page_steps_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [home_page.id],
      name: 'home_page_steps_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const home_page = pgTable('home_page', {
  id: uuid('id').defaultRandom().primaryKey(),
  publishAt: isoTimestamp('publish_at'),
  heading: varchar('heading'),
  intro: varchar('intro'),
  featuredSample: uuid('featured_sample_id').references(() => samples.id, {
      onDelete: 'set null'
  }),
  pricing_title: varchar('pricing_title'),
  pricing_text: varchar('pricing_text'),
  closing_title: varchar('closing_title'),
  closing_text: varchar('closing_text'),
  layout: jsonb('layout'),
  description: varchar('description'),
  meta_title: varchar('meta_title'),
  meta_image: uuid('meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  _status: enum_home_page_status('_status').default("draft"),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}, (columns) => [
    index('home_page_featured_sample_idx').on(columns.featuredSample), index('home_page_meta_meta_image_idx').on(columns.meta_image), index('home_page__status_idx').on(columns._status),
]
)


export const _home_page_v_version_steps = pgTable('_home_page_v_version_steps', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: uuid('id').defaultRandom().primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
  _uuid: varchar('_uuid'),
}, (columns) => [
    index('_home_page_v_version_steps_order_idx').on(columns._order), index('_home_page_v_version_steps_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [_home_page_v.id],
      name: '_home_page_v_version_steps_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const _home_page_v = pgTable('_home_page_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_heading: varchar('version_heading'),
  version_intro: varchar('version_intro'),
  version_featuredSample: uuid('version_featured_sample_id').references(() => samples.id, {
      onDelete: 'set null'
  }),
  version_pricing_title: varchar('version_pricing_title'),
  version_pricing_text: varchar('version_pricing_text'),
  version_closing_title: varchar('version_closing_title'),
  version_closing_text: varchar('version_closing_text'),
  version_layout: jsonb('version_layout'),
  version_description: varchar('version_description'),
  version_meta_title: varchar('version_meta_title'),
  version_meta_image: uuid('version_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version__status: enum__home_page_v_version_status('version__status').default("draft"),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_home_page_v_version_version_featured_sample_idx').on(columns.version_featuredSample), index('_home_page_v_version_meta_version_meta_image_idx').on(columns.version_meta_image), index('_home_page_v_version_version__status_idx').on(columns.version__status), index('_home_page_v_created_at_idx').on(columns.createdAt), index('_home_page_v_updated_at_idx').on(columns.updatedAt), index('_home_page_v_latest_idx').on(columns.latest),
]
)


export const how_it_works_page_steps = pgTable('how_it_works_page_steps', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: varchar('id').primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
  points: varchar('points'),
}, (columns) => [
    index('how_it_works_page_steps_order_idx').on(columns._order), index('how_it_works_page_steps_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [how_it_works_page.id],
      name: 'how_it_works_page_steps_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const how_it_works_page_questions = pgTable('how_it_works_page_questions', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: varchar('id').primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
}, (columns) => [
    index('how_it_works_page_questions_order_idx').on(columns._order), index('how_it_works_page_questions_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [how_it_works_page.id],
      name: 'how_it_works_page_questions_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const how_it_works_page = pgTable('how_it_works_page', {
  id: uuid('id').defaultRandom().primaryKey(),
  publishAt: isoTimestamp('publish_at'),
  heading: varchar('heading'),
  intro: varchar('intro'),
  closing_title: varchar('closing_title'),
  closing_text: varchar('closing_text'),
  description: varchar('description'),
  meta_title: varchar('meta_title'),
  meta_image: uuid('meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  _status: enum_how_it_works_page_status('_status').default("draft"),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}, (columns) => [
    index('how_it_works_page_meta_meta_image_idx').on(columns.meta_image), index('how_it_works_page__status_idx').on(columns._status),
]
)


export const _how_it_works_page_v_version_steps = pgTable('_how_it_works_page_v_version_steps', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: uuid('id').defaultRandom().primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
  points: varchar('points'),
  _uuid: varchar('_uuid'),
}, (columns) => [
    index('_how_it_works_page_v_version_steps_order_idx').on(columns._order), index('_how_it_works_page_v_version_steps_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [_how_it_works_page_v.id],
      name: '_how_it_works_page_v_version_steps_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const _how_it_works_page_v_version_questions = pgTable('_how_it_works_page_v_version_questions', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: uuid('id').defaultRandom().primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
  _uuid: varchar('_uuid'),
}, (columns) => [
    index('_how_it_works_page_v_version_questions_order_idx').on(columns._order), index('_how_it_works_page_v_version_questions_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [_how_it_works_page_v.id],
      name: '_how_it_works_page_v_version_questions_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const _how_it_works_page_v = pgTable('_how_it_works_page_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_heading: varchar('version_heading'),
  version_intro: varchar('version_intro'),
  version_closing_title: varchar('version_closing_title'),
  version_closing_text: varchar('version_closing_text'),
  version_description: varchar('version_description'),
  version_meta_title: varchar('version_meta_title'),
  version_meta_image: uuid('version_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version__status: enum__how_it_works_page_v_version_status('version__status').default("draft"),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_how_it_works_page_v_version_meta_version_meta_image_idx').on(columns.version_meta_image), index('_how_it_works_page_v_version_version__status_idx').on(columns.version__status), index('_how_it_works_page_v_created_at_idx').on(columns.createdAt), index('_how_it_works_page_v_updated_at_idx').on(columns.updatedAt), index('_how_it_works_page_v_latest_idx').on(columns.latest),
]
)


export const join_page_points = pgTable('join_page_points', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: varchar('id').primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
}, (columns) => [
    index('join_page_points_order_idx').on(columns._order), index('join_page_points_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [join_page.id],
      name: 'join_page_points_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const join_page = pgTable('join_page', {
  id: uuid('id').defaultRandom().primaryKey(),
  publishAt: isoTimestamp('publish_at'),
  open: boolean('open').default(true),
  heading: varchar('heading'),
  intro: varchar('intro'),
  closedNote: varchar('closed_note'),
  description: varchar('description'),
  meta_title: varchar('meta_title'),
  meta_image: uuid('meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  _status: enum_join_page_status('_status').default("draft"),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}, (columns) => [
    index('join_page_meta_meta_image_idx').on(columns.meta_image), index('join_page__status_idx').on(columns._status),
]
)


export const _join_page_v_version_points = pgTable('_join_page_v_version_points', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: uuid('id').defaultRandom().primaryKey(),
  title: varchar('title'),
  text: varchar('text'),
  _uuid: varchar('_uuid'),
}, (columns) => [
    index('_join_page_v_version_points_order_idx').on(columns._order), index('_join_page_v_version_points_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [_join_page_v.id],
      name: '_join_page_v_version_points_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const _join_page_v = pgTable('_join_page_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  version_publishAt: isoTimestamp('version_publish_at'),
  version_open: boolean('version_open').default(true),
  version_heading: varchar('version_heading'),
  version_intro: varchar('version_intro'),
  version_closedNote: varchar('version_closed_note'),
  version_description: varchar('version_description'),
  version_meta_title: varchar('version_meta_title'),
  version_meta_image: uuid('version_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  version__status: enum__join_page_v_version_status('version__status').default("draft"),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_join_page_v_version_meta_version_meta_image_idx').on(columns.version_meta_image), index('_join_page_v_version_version__status_idx').on(columns.version__status), index('_join_page_v_created_at_idx').on(columns.createdAt), index('_join_page_v_updated_at_idx').on(columns.updatedAt), index('_join_page_v_latest_idx').on(columns.latest),
]
)


export const other_pages = pgTable('other_pages', {
  id: uuid('id').defaultRandom().primaryKey(),
  blog_heading: varchar('blog_heading'),
  blog_intro: varchar('blog_intro'),
  blog_meta_title: varchar('blog_meta_title'),
  blog_meta_description: varchar('blog_meta_description'),
  blog_meta_image: uuid('blog_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  artists_meta_title: varchar('artists_meta_title'),
  artists_meta_description: varchar('artists_meta_description'),
  artists_meta_image: uuid('artists_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  samples_meta_title: varchar('samples_meta_title'),
  samples_meta_description: varchar('samples_meta_description'),
  samples_meta_image: uuid('samples_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  reviews_meta_title: varchar('reviews_meta_title'),
  reviews_meta_description: varchar('reviews_meta_description'),
  reviews_meta_image: uuid('reviews_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  faq_meta_title: varchar('faq_meta_title'),
  faq_meta_description: varchar('faq_meta_description'),
  faq_meta_image: uuid('faq_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  create_meta_title: varchar('create_meta_title'),
  create_meta_description: varchar('create_meta_description'),
  create_meta_image: uuid('create_meta_image_id').references(() => photos.id, {
      onDelete: 'set null'
  }),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}, (columns) => [
    index('other_pages_blog_meta_blog_meta_image_idx').on(columns.blog_meta_image), index('other_pages_artists_meta_artists_meta_image_idx').on(columns.artists_meta_image), index('other_pages_samples_meta_samples_meta_image_idx').on(columns.samples_meta_image), index('other_pages_reviews_meta_reviews_meta_image_idx').on(columns.reviews_meta_image), index('other_pages_faq_meta_faq_meta_image_idx').on(columns.faq_meta_image), index('other_pages_create_meta_create_meta_image_idx').on(columns.create_meta_image),
]
)


export const artist_terms = pgTable('artist_terms', {
  id: uuid('id').defaultRandom().primaryKey(),
  body: jsonb('body'),
  changes: varchar('changes'),
  _status: enum_artist_terms_status('_status').default("draft"),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}, (columns) => [
    index('artist_terms__status_idx').on(columns._status),
]
)


export const _artist_terms_v = pgTable('_artist_terms_v', {
  id: uuid('id').defaultRandom().primaryKey(),
  version_body: jsonb('version_body'),
  version_changes: varchar('version_changes'),
  version__status: enum__artist_terms_v_version_status('version__status').default("draft"),
  version_updatedAt: isoTimestamp('version_updated_at'),
  version_createdAt: isoTimestamp('version_created_at'),
  createdAt: isoTimestamp('created_at').$defaultFn(isoNow).notNull(),
  updatedAt: isoTimestamp('updated_at').$onUpdate(isoNow).notNull(),
  latest: boolean('latest'),
}, (columns) => [
    index('_artist_terms_v_version_version__status_idx').on(columns.version__status), index('_artist_terms_v_created_at_idx').on(columns.createdAt), index('_artist_terms_v_updated_at_idx').on(columns.updatedAt), index('_artist_terms_v_latest_idx').on(columns.latest),
]
)


export const menus_header = pgTable('menus_header', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: varchar('id').primaryKey(),
  label: varchar('label').notNull(),
  to: enum_menus_header_to('to').notNull(),
  address: varchar('address'),
}, (columns) => [
    index('menus_header_order_idx').on(columns._order), index('menus_header_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [menus.id],
      name: 'menus_header_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const menus_footer_links = pgTable('menus_footer_links', {
  _order: integer('_order').notNull(),
  _parentID: varchar('_parent_id').notNull(),
  id: varchar('id').primaryKey(),
  label: varchar('label').notNull(),
  to: enum_menus_footer_links_to('to').notNull(),
  address: varchar('address'),
}, (columns) => [
    index('menus_footer_links_order_idx').on(columns._order), index('menus_footer_links_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [menus_footer.id],
      name: 'menus_footer_links_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const menus_footer = pgTable('menus_footer', {
  _order: integer('_order').notNull(),
  _parentID: uuid('_parent_id').notNull(),
  id: varchar('id').primaryKey(),
  heading: varchar('heading').notNull(),
  listsOccasions: boolean('lists_occasions').default(false),
}, (columns) => [
    index('menus_footer_order_idx').on(columns._order), index('menus_footer_parent_id_idx').on(columns._parentID), foreignKey({
      columns: [columns['_parentID']],
      foreignColumns: [menus.id],
      name: 'menus_footer_parent_id_fk'
    }).onDelete('cascade'),
]
)


export const menus = pgTable('menus', {
  id: uuid('id').defaultRandom().primaryKey(),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}
)


export const menus_rels = pgTable('menus_rels', {
  id: serial('id').primaryKey(),
  order: integer('order'),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  pagesID: uuid('pages_id'),
  postsID: uuid('posts_id'),
  'occasion-pagesID': uuid('occasion_pages_id'),
  'legal-pagesID': uuid('legal_pages_id'),
}, (columns) => [
    index('menus_rels_order_idx').on(columns.order), index('menus_rels_parent_idx').on(columns.parent), index('menus_rels_path_idx').on(columns.path), index('menus_rels_pages_id_idx').on(columns.pagesID), index('menus_rels_posts_id_idx').on(columns.postsID), index('menus_rels_occasion_pages_id_idx').on(columns['occasion-pagesID']), index('menus_rels_legal_pages_id_idx').on(columns['legal-pagesID']), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [menus.id],
      name: 'menus_rels_parent_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['pagesID']],
      foreignColumns: [pages.id],
      name: 'menus_rels_pages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['postsID']],
      foreignColumns: [posts.id],
      name: 'menus_rels_posts_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['occasion-pagesID']],
      foreignColumns: [occasion_pages.id],
      name: 'menus_rels_occasion_pages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['legal-pagesID']],
      foreignColumns: [legal_pages.id],
      name: 'menus_rels_legal_pages_fk'
    }).onDelete('cascade'),
]
)


export const banner = pgTable('banner', {
  id: uuid('id').defaultRandom().primaryKey(),
  text: varchar('text'),
  label: varchar('label'),
  to: enum_banner_to('to'),
  address: varchar('address'),
  startsAt: isoTimestamp('starts_at'),
  endsAt: isoTimestamp('ends_at'),
  updatedAt: isoTimestamp('updated_at'),
  createdAt: isoTimestamp('created_at'),
}
)


export const banner_rels = pgTable('banner_rels', {
  id: serial('id').primaryKey(),
  order: integer('order'),
  parent: uuid('parent_id').notNull(),
  path: varchar('path').notNull(),
  pagesID: uuid('pages_id'),
  postsID: uuid('posts_id'),
  'occasion-pagesID': uuid('occasion_pages_id'),
  'legal-pagesID': uuid('legal_pages_id'),
}, (columns) => [
    index('banner_rels_order_idx').on(columns.order), index('banner_rels_parent_idx').on(columns.parent), index('banner_rels_path_idx').on(columns.path), index('banner_rels_pages_id_idx').on(columns.pagesID), index('banner_rels_posts_id_idx').on(columns.postsID), index('banner_rels_occasion_pages_id_idx').on(columns['occasion-pagesID']), index('banner_rels_legal_pages_id_idx').on(columns['legal-pagesID']), foreignKey({
      columns: [columns['parent']],
      foreignColumns: [banner.id],
      name: 'banner_rels_parent_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['pagesID']],
      foreignColumns: [pages.id],
      name: 'banner_rels_pages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['postsID']],
      foreignColumns: [posts.id],
      name: 'banner_rels_posts_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['occasion-pagesID']],
      foreignColumns: [occasion_pages.id],
      name: 'banner_rels_occasion_pages_fk'
    }).onDelete('cascade'), foreignKey({
      columns: [columns['legal-pagesID']],
      foreignColumns: [legal_pages.id],
      name: 'banner_rels_legal_pages_fk'
    }).onDelete('cascade'),
]
)

