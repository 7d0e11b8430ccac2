import type {
  CollectionAfterChangeHook,
  CollectionBeforeOperationHook,
  CollectionConfig,
  DateField,
  GlobalAfterChangeHook,
  GlobalBeforeOperationHook,
  GlobalConfig,
} from 'payload'
import { editors } from '../../../access/rules.ts'
import { shopTimeField } from '../publishing/shop-time-field.ts'
import { holdUntilItsTime, queueSchedule, settleSchedule } from './schedule-hooks.ts'
import { lockSchedule, type Schedule } from './schedule.ts'

const BUTTON = { PublishButton: '/features/platform/scheduling/ScheduleButton.tsx#ScheduleButton' }

function timeField(name: keyof Schedule, label: string, help: string): DateField {
  const field = shopTimeField({ name, label, help })
  const admin = { ...field.admin, position: 'sidebar', disableBulkEdit: true } as const
  return { ...field, access: { read: editors }, admin }
}

const publishAt = (): DateField =>
  timeField('publishAt', 'Publish later', 'What is saved here by then goes onto the site.')
const unpublishAt = (): DateField =>
  timeField('unpublishAt', 'Unpublish later', 'It then leaves the site and is kept as a draft.')

const beforeSaving: CollectionBeforeOperationHook = async (input) => {
  if (input.operation !== 'create' && input.operation !== 'update') return
  const { args, collection, req } = input
  if ('id' in args) await lockSchedule(req, { collection: collection.slug, id: String(args.id) })
  holdUntilItsTime(args as { data?: Schedule })
}

const afterSaving: CollectionAfterChangeHook = ({ collection, data, doc, req }) =>
  queueSchedule(req, { collection: collection.slug, id: (doc as { id: string }).id }, data)

/** Lets staff set a time for a draft to be published and, unless `stays`, one to unpublish. */
export function scheduled(collection: CollectionConfig, { stays = false } = {}): CollectionConfig {
  const { admin, hooks } = collection
  const components = { ...admin?.components, edit: { ...admin?.components?.edit, ...BUTTON } }
  return {
    ...collection,
    admin: { ...admin, components },
    hooks: {
      ...hooks,
      beforeOperation: [beforeSaving, ...(hooks?.beforeOperation ?? [])],
      beforeChange: [...(hooks?.beforeChange ?? []), settleSchedule],
      afterChange: [afterSaving, ...(hooks?.afterChange ?? [])],
    },
    fields: [publishAt(), ...(stays ? [] : [unpublishAt()]), ...collection.fields],
  }
}

const beforeSavingGlobal: GlobalBeforeOperationHook = async ({ args, global, operation, req }) => {
  if (operation !== 'update') return
  await lockSchedule(req, { global: global.slug })
  holdUntilItsTime(args as { data?: Schedule })
}

const afterSavingGlobal: GlobalAfterChangeHook = ({ data, global, req }) =>
  queueSchedule(req, { global: global.slug }, (data as Schedule | undefined) ?? {})

/** The same for a global, which is never unpublished. */
export function scheduledGlobal(global: GlobalConfig): GlobalConfig {
  const { admin, hooks } = global
  const elements = { ...admin?.components?.elements, ...BUTTON }
  return {
    ...global,
    admin: { ...admin, components: { ...admin?.components, elements } },
    hooks: {
      ...hooks,
      beforeOperation: [beforeSavingGlobal, ...(hooks?.beforeOperation ?? [])],
      beforeChange: [...(hooks?.beforeChange ?? []), settleSchedule],
      afterChange: [afterSavingGlobal, ...(hooks?.afterChange ?? [])],
    },
    fields: [publishAt(), ...global.fields],
  }
}
