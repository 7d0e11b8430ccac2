import type { GlobalConfig } from 'payload'
import { admins } from '../../../access/rules.ts'
import { MAX_SONGS_PER_WEEK } from '../../../domain/artists/workload.ts'
import { MAX_UPLOAD_MEGABYTES } from '../../../domain/files/uploads.ts'
import { BAD_TIME_ZONE, isTimeZone } from '../../../domain/values/time-zone.ts'
import type { Feature } from '../../../http/feature.ts'
import { auditedGlobal } from '../audit/audited.ts'
import { MENU } from '../cms-fields/menu.ts'
import { lineField } from '../cms-fields/text-field.ts'
import { wholeNumberField } from '../cms-fields/whole-number-field.ts'
import { raiseContentVersion } from '../publishing/content-version.ts'
import { currencyField, currencyFixedField, currencyHooks } from './currency-field.ts'

/** Enough for a rush order. A shop that is upgraded starts without a number. */
const STARTER_SONGS_PER_WEEK = 5

const ShopSettings: GlobalConfig = {
  slug: 'shop-settings',
  label: 'Running the shop',
  access: { read: admins, update: admins },
  admin: { group: MENU.shop },
  hooks: currencyHooks,
  fields: [
    {
      name: 'timeZone',
      label: "The shop's time zone",
      type: 'text',
      validate: (name: string | null | undefined) => !name || isTimeZone(name) || BAD_TIME_ZONE,
      admin: {
        description:
          "For the times on orders, the revenue chart and exports. Left empty, reports use UTC and screens each reader's own. Customers always see their own days.",
        components: { Field: '/features/platform/shop-settings/TimeZoneField.tsx#TimeZoneField' },
      },
    },
    currencyField,
    currencyFixedField,
    {
      name: 'checkSongs',
      label: 'Listen to songs before the customer does',
      type: 'checkbox',
      defaultValue: true,
      admin: {
        description:
          "An artist's upload waits until an admin releases it. Switched off, it is delivered at once.",
      },
    },
    {
      name: 'artistShare',
      label: "Artist's share (%)",
      type: 'number',
      required: true,
      defaultValue: 50,
      min: 0,
      max: 100,
      admin: {
        description:
          'Of what was paid, without the framed print. An order keeps the share of the day it was paid. An artist can have their own, on their profile.',
      },
    },
    wholeNumberField({
      name: 'songsPerWeek',
      label: 'Songs a week for a new artist',
      range: [1, MAX_SONGS_PER_WEEK],
      optional: true,
      help: 'A new profile starts with this number, which the artist or staff can then change. It changes no existing artist. Left empty, new artists have no limit.',
    }),
    {
      name: 'ordersPaused',
      label: 'Pause new orders',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        description:
          'Visitors can still write their story, and it is kept, but nobody can start to pay. Paid orders go on as usual.',
      },
    },
    lineField({
      name: 'pauseNote',
      label: 'What visitors read during a pause',
      max: 200,
      optional: true,
      help: 'Such as "We are back on January 4."',
    }),
    {
      name: 'refundLateRush',
      label: 'Refund the rush fee when a rush order is delivered late',
      type: 'checkbox',
      defaultValue: true,
      admin: {
        description:
          "The shop does it by itself, once. It lowers the artist's share only if the delay was theirs.",
      },
    },
    {
      name: 'countVisits',
      label: 'Count visits',
      type: 'checkbox',
      defaultValue: true,
      hooks: {
        afterChange: [
          async ({ value, previousValue, req }) => {
            if (value !== previousValue) await raiseContentVersion(req)
          },
        ],
      },
      admin: {
        description:
          'For the page "Visits and sales": daily totals, with no cookie and no outside service. While this is on, the privacy page ends with a section that says what is counted. Switched off, the counts so far are kept.',
      },
    },
    {
      name: 'maxSongMegabytes',
      label: 'Largest song file (MB)',
      type: 'number',
      required: true,
      defaultValue: 50,
      min: 1,
      max: MAX_UPLOAD_MEGABYTES,
      admin: {
        description: `Up to ${MAX_UPLOAD_MEGABYTES}. A five-minute WAV needs a little over 50.`,
      },
    },
  ],
}

export const shopSettingsFeature: Feature = {
  globals: [auditedGlobal(ShopSettings)],
  async addStarterContent(req) {
    const data = { songsPerWeek: STARTER_SONGS_PER_WEEK }
    await req.payload.updateGlobal({ slug: 'shop-settings', data, req })
  },
}
