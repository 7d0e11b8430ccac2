import type { Field, NumberField, TextField } from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'
import { admins, supportDesk } from '../../../access/rules.ts'
import { LYRICS_STATE_LABELS } from '../../../domain/making/lyrics.ts'
import { NOTES_MAX } from '../../../domain/orders/notes.ts'
import { isDelivered, STATUS_LABELS } from '../../../domain/orders/order-moves.ts'
import { DISPUTE_LABELS } from '../../../domain/payments/payment-responses.ts'
import { DEFAULT_CURRENCY } from '../../../domain/values/currencies.ts'
import type { Order } from '../../../payload-types.ts'
import { selectOptions } from '../../platform/cms-fields/menu.ts'

/** A JSON field with the given type in `payload-types.ts`. */
function jsonField(name: string, tsType: string): Field {
  return { name, type: 'json', required: true, typescriptSchema: [() => ({ tsType })] }
}

/** Stored in cents and listed as money. A filter would ask for cents, so there is none. */
function centsField(name: string, label: string): NumberField {
  const Cell = '/features/platform/cms-fields/MoneyCell.tsx#MoneyCell'
  return {
    name,
    label,
    type: 'number',
    required: true,
    defaultValue: 0,
    admin: { disableListFilter: true, components: { Cell } },
  }
}

/** A key of the catalogue, listed under the name that the order was sold with. */
function soldKey(name: string): TextField {
  const Cell = '/features/orders/record/SoldNameCell.tsx#SoldNameCell'
  return { name, type: 'text', required: true, admin: { components: { Cell } } }
}

const brief: Field[] = [
  { name: 'recipientName', label: 'Song for', type: 'text', required: true },
  soldKey('occasion'),
  { name: 'occasionName', type: 'text' },
  soldKey('genre'),
  // A code from `LANGUAGES`, if the buyer asked for one.
  { name: 'language', type: 'text' },
  { name: 'story', type: 'textarea', required: true },
  { name: 'keyMoments', type: 'textarea' },
  { name: 'surprise', type: 'checkbox', defaultValue: false },
  {
    name: 'wishes',
    type: 'json',
    typescriptSchema: [() => ({ tsType: `import('./domain/orders/wishes.ts').Wishes | null` })],
  },
]

/** Copied from the catalogue when the order is made, so a later edit there changes nothing here. */
const sale: Field[] = [
  soldKey('package'),
  jsonField('theme', `import('./domain/catalogue/occasions.ts').Theme`),
  { name: 'genreName', type: 'text', required: true },
  { name: 'moodName', type: 'text' },
  jsonField('addOns', 'string[]'),
  jsonField('lines', `import('./domain/catalogue/quote.ts').OrderLine[]`),
  jsonField('terms', `import('./domain/catalogue/quote.ts').OrderTerms`),
  centsField('totalPrice', 'Total'),
  // The shop's when the order was placed. Only a test order can outlive a change of it.
  { name: 'currency', type: 'text', required: true, defaultValue: DEFAULT_CURRENCY },
  {
    name: 'appliedDiscount',
    type: 'json',
    typescriptSchema: [
      () => ({ tsType: `import('./domain/catalogue/discount.ts').AppliedDiscount | null` }),
    ],
  },
  // Where the buyer came from. Empty if their visit was not counted.
  {
    name: 'source',
    type: 'json',
    access: { read: admins },
    typescriptSchema: [() => ({ tsType: `import('./domain/site/source.ts').Source | null` })],
  },
  { name: 'draftId', type: 'text', index: true },
  { name: 'choicesHash', type: 'text', hidden: true },
]

const money: Field[] = [
  // Sums over the order's payments: see `domain/payments/order-totals.ts`.
  centsField('amountPaid', 'Amount paid'),
  // Refunds that Stripe has accepted, so pending ones too.
  centsField('amountRefunded', 'Amount refunded'),
  centsField('amountLost', 'Lost in disputes'),
  centsField('amountDiscounted', 'Discount'),
  centsField('amountTax', 'Tax'),
  centsField('taxReturned', 'Tax returned'),
  centsField('amountTipped', 'Tips'),
  // What should go back to the customer and has not yet, of any payment for this order.
  centsField('amountOwed', 'Owed to the customer'),
  { name: 'paidAt', label: 'Paid', type: 'date', index: true },
  { name: 'paymentCard', label: 'Card', type: 'text' },
  { name: 'promotionCode', type: 'text' },
  {
    name: 'dispute',
    type: 'select',
    options: selectOptions(DISPUTE_LABELS),
    access: { read: supportDesk },
  },
  // Collected by Stripe, exactly when there is something to ship.
  {
    name: 'shippingAddress',
    type: 'json',
    typescriptSchema: [
      () => ({ tsType: `import('./domain/orders/shipping-address.ts').ShippingAddress | null` }),
    ],
  },
]

const progress: Field[] = [
  // A plain date, which a date field would shift with the reader's time zone.
  { name: 'neededBy', label: 'Needed by', type: 'text' },
  // The buyer chose to have the song a week before that day, rather than as soon as can be.
  { name: 'noHurry', label: 'No hurry', type: 'checkbox' },
  // The buyer's. An order that names none has its days told in the shop's.
  { name: 'timeZone', type: 'text' },
  // The date that the buyer was shown, where that is later than the package's range.
  { name: 'promisedAt', type: 'date' },
  // The delivery time counts from here and not from payment, once the date was brought forward.
  { name: 'timedFrom', type: 'date' },
  // The needed-by date that the time for revisions goes by, once it was changed after delivery.
  { name: 'revisionsThrough', type: 'text' },
  // When an addition gave the order a parcel to wait for.
  { name: 'parcelAddedAt', type: 'date' },
  // Those that had been shipped when an addition called for another.
  {
    name: 'earlierParcels',
    type: 'json',
    typescriptSchema: [
      () => ({ tsType: `import('./domain/making/parcel.ts').SentParcel[] | null` }),
    ],
  },
  { name: 'dueAt', label: 'Due', type: 'date', index: true },
  // The first delivery.
  { name: 'deliveredAt', type: 'date' },
  { name: 'downloadedAt', type: 'date' },
  { name: 'cancelledAt', type: 'date' },
  { name: 'sampleConsentAt', label: 'Allowed as a sample', type: 'date' },
  // The newest delivered version.
  { name: 'song', type: 'relationship', relationTo: 'songs' },
  {
    name: 'songUrl',
    type: 'text',
    virtual: true,
    hooks: {
      afterRead: [
        ({ siblingData }) => {
          const order = siblingData as Order
          return isDelivered(order) ? `/api/orders/${order.id}/download` : null
        },
      ],
    },
  },
]

/** `artist` is whoever the order is with now, from the moment that it is offered to them. */
const assignment: Field[] = [
  // Empty while the order is only offered, or with nobody.
  { name: 'acceptedAt', label: 'Accepted', type: 'date' },
  // An admin has decided that the order needs no artist.
  {
    name: 'madeByShop',
    label: 'Made by the shop',
    type: 'checkbox',
    required: true,
    defaultValue: false,
  },
  // In percent, of the artist who makes the song. It is fixed at their offer.
  { name: 'artistShare', label: "Artist's share (%)", type: 'number', access: { read: admins } },
  // The shop's usual share at payment, kept once an artist's own has taken its place.
  { name: 'usualShare', type: 'number', access: { read: admins } },
  // The chosen artist did not make the song, so what was paid for choosing them goes back.
  { name: 'surchargeReturned', type: 'checkbox' },
  { name: 'freeCancelUntil', type: 'date' },
  // An unpaid order holds a place with this artist until `heldUntil`. It is a plain id, because a
  // relationship would let a hold that has lapsed keep staff from deleting the profile.
  { name: 'heldArtist', type: 'text', access: { read: admins } },
  { name: 'heldUntil', type: 'date' },
  // The newest delivered one.
  { name: 'instrumental', type: 'relationship', relationTo: 'songs' },
]

/** The words themselves are in `lyric_rounds`. For the hours, see `lyrics-clock.ts`. */
const lyricsFirst: Field[] = [
  { name: 'approveLyrics', label: 'Lyrics first', type: 'checkbox', defaultValue: false },
  {
    name: 'lyricsState',
    label: 'Lyrics',
    type: 'select',
    options: selectOptions(LYRICS_STATE_LABELS),
  },
  { name: 'lyricsSentAt', type: 'date' },
  { name: 'lyricsSecondsUsed', type: 'number' },
]

const UNLISTED = [
  'lyricsSentAt',
  'lyricsSecondsUsed',
  'genreName',
  'moodName',
  'language',
  'usualShare',
  'surchargeReturned',
  'instrumental',
  'draftId',
  'promisedAt',
  'timedFrom',
  'revisionsThrough',
  'parcelAddedAt',
  'heldArtist',
  'heldUntil',
  'timeZone',
  'song',
  'songUrl',
  'fictional',
]

const serverFields: Field[] = [
  { name: 'number', label: 'Order', type: 'text', required: true, unique: true },
  {
    name: 'status',
    type: 'select',
    required: true,
    index: true,
    options: selectOptions(STATUS_LABELS),
  },
  // Empty once the customer has deleted their account.
  { name: 'user', label: 'Customer', type: 'relationship', relationTo: 'users', index: true },
  { name: 'artist', type: 'relationship', relationTo: 'artists', index: true },
  ...brief,
  ...sale,
  ...money,
  ...progress,
  ...assignment,
  ...lyricsFirst,
  { name: 'fictional', type: 'checkbox', defaultValue: false },
]

/** The ticket shows it in the CMS. JSON makes no sense as a column or a filter there. */
function serverWritten(field: Field): Field {
  const own = field as TextField
  const listed = field.type !== 'json' && !UNLISTED.includes(own.name)
  return {
    ...own,
    access: { ...serverWrittenField, ...own.access },
    admin: { hidden: true, disableListColumn: !listed, disableListFilter: !listed, ...own.admin },
  }
}

/** Only the notes can be typed into. Everything else changes through the shop's actions. */
export const orderFields: Field[] = [
  {
    name: 'ticket',
    type: 'ui',
    admin: {
      disableListColumn: true,
      components: { Field: '/features/desks/order-desk/cms/OrderTicket.tsx#OrderTicket' },
    },
  },
  ...serverFields.map(serverWritten),
  {
    name: 'notes',
    label: 'Internal notes',
    type: 'textarea',
    maxLength: NOTES_MAX,
    access: { read: supportDesk, create: admins, update: supportDesk },
    admin: {
      position: 'sidebar',
      components: { Field: '/features/desks/order-desk/cms/OrderNotes.tsx#OrderNotes' },
    },
  },
]
