import { toast } from '@payloadcms/ui'
import { errorMessage } from '../../../browser/http.ts'

/** For the `catch` of a request that a CMS button sends: shows the reason, and gives null. */
export function toastFailure(error: unknown): null {
  toast.error(errorMessage(error))
  return null
}
