export const SET_ASIDE_DAYS = 30
/** A killed upload leaves a few files. More than this point to a database that is out of date. */
export const MOST_STRAYS = 20
export const MISSING_SHOWN = 20

/** Something whose file is gone, in the staff's words. */
export interface MissingItem {
  what: string
  /** What to do if no backup has the file. */
  remedy: string
  href: string
}

export interface FileTrouble {
  missing: MissingItem[]
  moreMissing: boolean
  /** How many files without a record have stopped the hourly sweep, or 0. */
  strays: number
}

export const MISSING_ADVICE =
  'First ask whoever runs the server to put the files back from a backup. If there is none, do as each line says.'

export function straysWarning(count: number): string {
  return `${count.toLocaleString('en-US')} stored files belong to no order, sample or photo, so the shop may be running on an old copy of its database. They have been left where they are. Check DATABASE_URL. If it is right, as after a restore, the command “sweep-files --all” sets them aside for ${SET_ASIDE_DAYS} days.`
}
