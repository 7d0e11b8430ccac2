import type { SanitizedConfig } from 'payload'
import { withNested } from './nested-fields.ts'

const GROUP_ERROR = '/features/platform/cms-fields/GroupError.tsx#GroupError'

/** When a group's own rule is broken, such as that of a range, Payload says only "1 Error". */
export function showGroupErrors(config: SanitizedConfig): SanitizedConfig {
  const owners = [...config.collections, ...config.globals]
  for (const field of owners.flatMap((owner) => owner.flattenedFields.flatMap(withNested))) {
    // A group without a rule has been given one that takes no value.
    if (field.type !== 'group' || !field.validate?.length || !field.admin) continue
    field.admin.components = { beforeInput: [GROUP_ERROR], ...field.admin.components }
  }
  return config
}
