/** What is known about a buyer when they go to pay. */
export interface BuyerHistory {
  accountAgeHours: number
  hasThrowawayMail: boolean
  /** Placed in the last hour and never paid, this one included. */
  unpaidOrders: number
  /** In the last 24 hours. */
  declines: number
  /** From here on, each counts orders of the last year, so that retrying one order adds nothing. */
  radarElevated: number
  radarBlocked: number
  fraudWarnings: number
  disputes: number
}

interface Factor {
  label: string
  points(buyer: BuyerHistory): number
}

/** The most that an honest newcomer can collect, however often their bank says no, is 75. */
export const FRAUD_FACTORS = {
  new_account: {
    label: 'New account',
    points: ({ accountAgeHours: hours }) => (hours < 24 ? 10 : hours < 7 * 24 ? 5 : 0),
  },
  throwaway_mail: {
    label: 'Throw-away mail address',
    points: ({ hasThrowawayMail }) => (hasThrowawayMail ? 15 : 0),
  },
  decline_velocity: {
    label: 'Declined cards',
    points: ({ declines }) => Math.min(declines * 5, 25),
  },
  checkout_velocity: {
    label: 'Many unpaid checkouts',
    points: ({ unpaidOrders }) => (unpaidOrders >= 10 ? 30 : unpaidOrders >= 4 ? 5 : 0),
  },
  radar_verdict: {
    label: 'Flagged by Stripe Radar',
    points({ radarBlocked, radarElevated }) {
      if (radarBlocked > 0) return radarBlocked >= 3 ? 55 : 20
      return radarElevated > 0 ? 15 : 0
    },
  },
  fraud_warning: {
    label: 'Fraud warning from a bank',
    points: ({ fraudWarnings }) => fraudWarnings * 45,
  },
  earlier_disputes: { label: 'Earlier disputes', points: ({ disputes }) => disputes * 45 },
} satisfies Record<string, Factor>

export interface FraudFactor {
  type: keyof typeof FRAUD_FACTORS
  points: number
}

const RISK_LEVELS = ['critical', 'high', 'medium', 'low'] as const
export type RiskLevel = (typeof RISK_LEVELS)[number]

const LOWEST_SCORE: Record<RiskLevel, number> = { critical: 80, high: 50, medium: 25, low: 0 }

export interface FraudScore {
  score: number
  riskLevel: RiskLevel
  /** Heaviest first. */
  factors: FraudFactor[]
}

export function scoreFraud(buyer: BuyerHistory): FraudScore {
  const factors = (Object.keys(FRAUD_FACTORS) as FraudFactor['type'][])
    .map((type) => ({ type, points: FRAUD_FACTORS[type].points(buyer) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
  const total = factors.reduce((sum, { points }) => sum + points, 0)
  const score = Math.min(total, 100)
  const riskLevel = RISK_LEVELS.find((level) => score >= LOWEST_SCORE[level]) ?? 'low'
  return { score, riskLevel, factors }
}
