import type { PayloadRequest } from 'payload'
import { takesOrders } from '../../../domain/artists/workload.ts'
import { readStandings } from './standing.ts'

/** Whether a customer may choose this artist now. */
export async function isOrderable(req: PayloadRequest, id: string): Promise<boolean> {
  const [standing] = await readStandings(req, id)
  return standing !== undefined && standing.published && takesOrders(standing)
}
