import type {
  CollectionAfterChangeHook,
  CollectionBeforeOperationHook,
  Field,
  FieldHook,
} from 'payload'
import { editors } from '../../../access/rules.ts'
import {
  takesOrders,
  workloadChangeSchema,
  type WorkloadChange,
} from '../../../domain/artists/workload.ts'
import { isId, parseInput } from '../../../http/endpoint.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { changeWorkload } from './change-workload.ts'
import { readStandings, type Standing } from './standing.ts'

/** The fields of one document share one query. */
const lookups = new WeakMap<object, Promise<Standing[]>>()

function fromStanding(pick: (standing: Standing) => unknown): { afterRead: FieldHook[] } {
  const hook: FieldHook = async ({ siblingData, req }) => {
    if (!isId(siblingData.id)) return undefined
    const lookup = lookups.get(siblingData) ?? readStandings(req, siblingData.id)
    lookups.set(siblingData, lookup)
    const [standing] = await lookup
    return standing && pick(standing)
  }
  return { afterRead: [hook] }
}

// Kept out of the edit form, which would send back whatever they were when it was opened.
const outsideProfile = { virtual: true, admin: { disabled: true } }

export const standingFields: Field[] = [
  { name: 'availability', type: 'checkbox', ...outsideProfile, hooks: fromStanding(takesOrders) },
  {
    // A list shows the newest version, which may be a draft of a profile that is public.
    name: 'onSite',
    type: 'checkbox',
    ...outsideProfile,
    access: { read: editors },
    hooks: fromStanding(({ published }) => published),
  },
  {
    name: 'awaitsTerms',
    type: 'checkbox',
    ...outsideProfile,
    access: { read: editors },
    hooks: fromStanding(({ awaitsTerms }) => awaitsTerms),
  },
  {
    name: 'queueLimit',
    type: 'number',
    ...outsideProfile,
    access: { read: editors },
    hooks: fromStanding(({ queueLimit }) => queueLimit),
  },
  {
    name: 'rating',
    type: 'number',
    ...outsideProfile,
    hooks: fromStanding(({ rating }) => rating),
  },
  {
    name: 'reviewCount',
    type: 'number',
    ...outsideProfile,
    hooks: fromStanding(({ reviewCount }) => reviewCount),
  },
  {
    name: 'workload',
    label: 'Availability',
    type: 'ui',
    admin: {
      position: 'sidebar',
      components: {
        Field: '/features/site/artists/WorkloadPanel.tsx#WorkloadPanel',
        Cell: '/features/site/artists/StandingCells.tsx#AvailabilityCell',
      },
    },
  },
  {
    name: 'terms',
    type: 'ui',
    admin: {
      position: 'sidebar',
      disableListColumn: true,
      components: { Field: '/features/site/artist-terms/TermsPanel.tsx#TermsPanel' },
    },
  },
  {
    name: 'stars',
    label: 'Rating',
    type: 'ui',
    admin: { components: { Cell: '/features/site/artists/StandingCells.tsx#RatingCell' } },
  },
]

/** Notes what the caller sent, before Payload fills the gaps with what it has just read. */
export const noteWorkloadChange: CollectionBeforeOperationHook = ({ args, operation, req }) => {
  if (operation === 'create' || operation === 'update') {
    req.context.workloadChange = parseInput(workloadChangeSchema, args.data ?? {})
  }
}

export const saveWorkloadChange: CollectionAfterChangeHook<{ id: string }> = async ({
  doc,
  operation,
  req,
}) => {
  const usual = operation === 'create' && (await readShopSettings(req)).songsPerWeek
  const change = {
    ...(usual && { songsPerWeek: usual }),
    ...(req.context.workloadChange as WorkloadChange | undefined),
  }
  if (Object.keys(change).length === 0) return doc
  await changeWorkload(req, doc.id, change)
  const [standing] = await readStandings(req, doc.id)
  return standing
    ? { ...doc, availability: takesOrders(standing), queueLimit: standing.queueLimit }
    : doc
}
