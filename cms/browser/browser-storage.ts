/** What the shop keeps about a person in their browser's local storage. A logout removes it all. */
export const DRAFT_KEY = 'pendingOrder'
export const SIGNED_IN_KEY = 'signedIn'
export const UNSAVED_KEY = 'unsavedWords'
