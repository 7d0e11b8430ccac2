import type { SecurityEventType } from '../accounts/security-events.ts'
import type { FraudScore, RiskLevel } from '../payments/fraud-score.ts'

/** `bars` is how many parts the chart cuts the range into. */
export const TIME_RANGES = {
  '1h': { label: 'Last Hour', hours: 1, bars: 12 },
  '24h': { label: 'Last 24 Hours', hours: 24, bars: 24 },
  '7d': { label: 'Last 7 Days', hours: 7 * 24, bars: 28 },
  '30d': { label: 'Last 30 Days', hours: 30 * 24, bars: 30 },
}
export type TimeRange = keyof typeof TIME_RANGES
export const DEFAULT_TIME_RANGE: TimeRange = '24h'

export const ALERTS_PER_PAGE = 20

export interface SecurityMetrics {
  failedLogins: number
  fraudScores: Record<RiskLevel | 'criticalNotBlocked', number>
  securityEvents: Partial<Record<SecurityEventType, number>>
  fileUploads: { rejected: number }
  /** Oldest first. */
  timeline: { from: string; events: number }[]
}

export interface FraudAlert extends FraudScore {
  id: string
  autoBlocked: boolean
  releasedAt: string | null
  createdAt: string
  order: { id: string; number: string; recipientName: string; totalPrice: number; currency: string }
  /** Null once the account is deleted. */
  customerEmail: string | null
}

export interface SecurityEvent {
  id: string
  eventType: SecurityEventType
  ipAddress: string
  /** More than 1 where a flood was folded into one row. */
  times: number
  accountEmail: string | null
  createdAt: string
}

export interface RejectedFile {
  id: string
  fileName?: string | null
  mimeType?: string | null
  fileSize: number
  validationErrors: string[]
  createdAt: string
}

export interface SecurityAlerts {
  criticalFraud: FraudAlert[]
  securityEvents: SecurityEvent[]
  rejectedUploads: RejectedFile[]
}
export type AlertList = keyof SecurityAlerts

/** The same page of each list, and how many rows each list has in all. */
export interface AlertsPage {
  alerts: SecurityAlerts
  totals: Record<AlertList, number>
}
