/** What an artist asks for beside the words and photo of their draft. Publishing carries it out. */
export interface ProfileRequest {
  /** When they sent it to staff. Null while they are still working on it. */
  sentAt: string | null
  /** What staff asked to have changed, when they sent it back. */
  note: string | null
  /** The ids of their waiting samples. */
  add: string[]
  /** The ids of public samples that are to go. */
  remove: string[]
}

export const NO_REQUEST: ProfileRequest = { sentAt: null, note: null, add: [], remove: [] }
