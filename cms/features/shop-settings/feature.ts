import type { GlobalConfig } from 'payload'
import { admins } from '../../access/rules.ts'
import { MAX_UPLOAD_MEGABYTES } from '../../domain/uploads.ts'
import { MENU } from '../../http/cms-fields.ts'
import type { Feature } from '../../http/feature.ts'
import { auditedGlobal } from '../audit/audited.ts'

const ShopSettings: GlobalConfig = {
  slug: 'shop-settings',
  label: 'Running the shop',
  access: { read: admins, update: admins },
  admin: { group: MENU.shop },
  fields: [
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
          'Of what was paid, without the framed print. An order keeps the share of the day it was paid.',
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

export const shopSettingsFeature: Feature = { globals: [auditedGlobal(ShopSettings)] }
