import { drawRecordMark } from '../../cms/artwork/brand-art.ts'
import { snapshot } from '../content/snapshot.ts'

export function GET(): Response {
  return new Response(drawRecordMark(snapshot.look.palette))
}
