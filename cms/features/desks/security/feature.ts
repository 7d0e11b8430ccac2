import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import {
  SECURITY_EVENT_LABELS,
  type SecurityEventType,
} from '../../../domain/accounts/security-events.ts'
import {
  DEFAULT_TIME_RANGE,
  TIME_RANGES,
  type TimeRange,
} from '../../../domain/desks/security-report.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { pageNumber } from '../../../http/query-limits.ts'
import { pruneSecurityRecords } from './prune-security-records.ts'
import { readAlerts } from './read-alerts.ts'
import { readMetrics } from './read-metrics.ts'

function oneOf<Value extends string>(name: string, values: Value[]): z.ZodMiniType<Value> {
  return z.enum(values, `"${name}" must be one of ${values.join(', ')}.`)
}

const monitor = endpoint({
  method: 'post',
  path: '/security-monitor',
  access: admins,
  body: z.object({
    action: oneOf('action', ['get_metrics', 'get_alerts']),
    timeRange: z.optional(oneOf('timeRange', Object.keys(TIME_RANGES) as TimeRange[])),
    page: z.optional(pageNumber),
    eventType: z.optional(
      oneOf('eventType', Object.keys(SECURITY_EVENT_LABELS) as SecurityEventType[]),
    ),
  }),
  async handle({ req, body: { action, timeRange = DEFAULT_TIME_RANGE, page = 1, eventType } }) {
    const { hours, bars } = TIME_RANGES[timeRange]
    const since = new Date(Date.now() - hours * 3_600_000)
    return action === 'get_metrics'
      ? { metrics: await readMetrics(req, since, bars) }
      : readAlerts(req, { since, page, eventType })
  },
})

export const securityFeature: Feature = { endpoints: [monitor], jobs: [pruneSecurityRecords] }
