import type { CollectionBeforeDeleteHook, FieldHook } from 'payload'
import { editors } from '../../../access/rules.ts'
import { PROFILE_LIMITS } from '../../../domain/desks/studio.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Artist } from '../../../payload-types.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { lineField, paragraphField } from '../../platform/cms-fields/text-field.ts'
import { eachOnce, textListField } from '../../platform/cms-fields/text-list-field.ts'
import {
  collectionDrafts,
  keepPendingDraft,
  publishUnlessDraft,
  editorsOrPublished,
} from '../../platform/publishing/drafts.ts'
import { fictionalField } from '../../platform/publishing/fictional-field.ts'
import { shownOnSite, viewOnSite } from '../../platform/publishing/shown-on-site.ts'
import { acceptNames, optionField } from '../song-options/option-field.ts'
import { languagesField } from './languages-field.ts'
import { dropAllWaiting } from './own-files.ts'
import { carryOutRequest, takeRequest } from './publish-request.ts'
import { filterByAvailability, orderPageByRating, pickPageByRating } from './query-standing.ts'
import { forgetRates } from './rates.ts'
import { noteWorkloadChange, saveWorkloadChange, standingFields } from './standing-fields.ts'
import { forgetWorkload } from './standing.ts'

const photoUrl: FieldHook<Artist, string | null, Artist> = async ({ siblingData, req }) => {
  const id = idOf(siblingData.photo)
  if (!id) return null
  const photo = await req.payload.findByID({ collection: 'photos', id, disableErrors: true, req })
  return photo?.url ?? null
}

const refuseIfOrdered: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const where = { artist: { equals: id } }
  const orders = await req.payload.count({ collection: 'orders', where, req })
  const earnings = await req.payload.count({ collection: 'earnings', where, req })
  if (orders.totalDocs + earnings.totalDocs === 0) return
  throw new Refusal(
    409,
    'Orders refer to this artist, so the profile cannot be deleted. Mark the artist unavailable instead, or unpublish the profile to take it off the site.',
  )
}

const refuseIfLogin: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const where = { artist: { equals: id } }
  // The demo's content is removed by the server, which leaves its logins alone.
  if (!req.user || !(await req.payload.count({ collection: 'users', where, req })).totalDocs) return
  throw new Refusal(
    409,
    'This artist has a login, which would be left without a studio. An admin must first delete that account or change its role, under Users. Or unpublish the profile to take it off the site.',
    { code: 'in_use' },
  )
}

export const Artists = shownOnSite({
  slug: 'artists',
  versions: collectionDrafts,
  defaultSort: 'name',
  access: {
    read: editorsOrPublished,
    readVersions: editors,
    create: editors,
    update: editors,
    delete: editors,
  },
  admin: {
    group: MENU.catalogue,
    description: 'The site lists artists by their rating, which comes from approved reviews.',
    useAsTitle: 'name',
    defaultColumns: ['name', 'genres', 'workload', 'stars', '_status'],
    pagination: { defaultLimit: 25 },
    preview: ({ id }) => `/artists/${String(id)}`,
    components: {
      edit: viewOnSite,
      beforeListTable: ['/features/site/applications/cms/InviteMany.tsx#InviteMany'],
    },
  },
  hooks: {
    beforeOperation: [
      acceptNames({ genres: 'genres' }),
      filterByAvailability,
      pickPageByRating,
      publishUnlessDraft,
      keepPendingDraft,
      noteWorkloadChange,
    ],
    afterOperation: [orderPageByRating],
    beforeChange: [takeRequest],
    afterChange: [carryOutRequest, saveWorkloadChange],
    beforeDelete: [refuseIfOrdered, refuseIfLogin],
    afterDelete: [
      ({ id, req }) => dropAllWaiting(req, String(id)),
      ({ id, req }) => forgetRates(req, String(id)),
      ({ id, req }) => forgetWorkload(req, String(id)),
    ],
  },
  fields: [
    {
      name: 'request',
      type: 'json',
      typescriptSchema: [
        () => ({ tsType: `import('./domain/artists/profile-request.ts').ProfileRequest | null` }),
      ],
      access: { read: editors },
      admin: {
        disableListColumn: true,
        disableListFilter: true,
        disableBulkEdit: true,
        components: { Field: '/features/site/artists/RequestPanel.tsx#RequestPanel' },
      },
    },
    lineField({ name: 'name', label: 'Name', max: PROFILE_LIMITS.name }),
    paragraphField({
      name: 'bio',
      label: 'Bio',
      max: PROFILE_LIMITS.bio,
      optional: true,
      help: 'The artist list shows the first two lines, so open with what sets them apart.',
    }),
    {
      name: 'photo',
      type: 'upload',
      relationTo: 'photos',
      admin: { description: 'A portrait with the face near the middle works best.' },
    },
    {
      name: 'photoUrl',
      type: 'text',
      virtual: true,
      admin: { disabled: true },
      hooks: { afterRead: [photoUrl] },
    },
    optionField('genres', 'genres', {
      hasMany: true,
      hooks: { beforeValidate: [eachOnce((genre) => genre)] },
      admin: { description: 'Customers filter by these. The first three appear on the card.' },
    }),
    languagesField('Customers can ask for a song in one of these. Left empty, it is English.'),
    textListField({
      name: 'specialties',
      label: 'Specialties',
      help: 'Such as First dances.',
      count: PROFILE_LIMITS.specialties,
      characters: PROFILE_LIMITS.specialty,
    }),
    ...standingFields,
    {
      name: 'rates',
      type: 'ui',
      admin: {
        position: 'sidebar',
        disableListColumn: true,
        components: { Field: '/features/site/artists/RatesPanel.tsx#RatesPanel' },
      },
    },
    fictionalField,
  ],
})
