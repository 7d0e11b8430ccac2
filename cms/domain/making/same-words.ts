import { isSame } from '../values/is-same.ts'
import { sungLines } from './timed-lyrics.ts'

export const NOT_AS_APPROVED = 'These differ from the approved lyrics.'

/** Whether two plain lyrics sing the same lines, whatever their headings and blank lines. */
export function haveSameWords(one: string, other: string): boolean {
  return isSame(sungLines(one), sungLines(other))
}
